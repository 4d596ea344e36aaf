import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jadeseal.KeyShare;
import org.jadeseal.Keys;
import org.jadeseal.SplitExchange;
import org.jadeseal.SplitRequest;

/** The server's side of split keys. It takes one message at a time, so no two writes overlap. */
final class Cosigner {
  private static final Pattern ORDER = Pattern.compile("pay [1-9][0-9]{0,3} to .+");
  private static final byte[] DEFAULT_ID = "1234567812345678".getBytes(UTF_8);
  /** An exchange holds the share that it began with, so none may long outlive a refresh. */
  private static final Duration LIFETIME = Duration.ofMinutes(2);
  private static final int MOST_OPEN = 1000;

  private record Open(SplitExchange exchange, Instant deadline) {}

  private final Path folder;
  private final Map<String, Open> open = new HashMap<>();

  Cosigner(Path folder) {
    this.folder = folder;
  }

  synchronized byte[] reply(byte[] message) throws GeneralSecurityException, IOException {
    closeExpired();
    SplitRequest request = SplitRequest.read(message);
    boolean continues = request.operation() == SplitRequest.Operation.CONTINUE;
    Open current = continues ? open.remove(request.exchangeId()) : start(request);
    require(current != null, "no such exchange is open");
    SplitExchange exchange = current.exchange();
    try {
      if (continues) {
        exchange.receive(message);
      }
      KeyShare share = exchange.takeShare();
      if (share != null) {
        store(share);
      }
      if (!exchange.isFinished()) {
        open.put(request.exchangeId(), current);
      }
      return exchange.outgoing();
    } finally {
      if (open.get(request.exchangeId()) != current) {
        exchange.close();
      }
    }
  }

  private Open start(SplitRequest request) throws GeneralSecurityException, IOException {
    boolean isAllowed = switch (request.operation()) {
      case GENERATE -> request.purpose() == KeyShare.Purpose.SIGN;
      case SIGN -> Arrays.equals(request.signerId(), DEFAULT_ID)
          && ORDER.matcher(new String(request.message(), UTF_8)).matches();
      case REFRESH -> true;
      // A digest could be that of any order.
      default -> false;
    };
    require(isAllowed, "it signs only orders such as \"pay 100 to Li Lei\", for at most 9999");
    require(open.size() < MOST_OPEN, "too many exchanges are open");
    require(!open.containsKey(request.exchangeId()), "the exchange is open already");
    KeyShare share = request.publicKey() == null ? null : load(request.publicKey());
    return new Open(SplitExchange.answer(request, share), Instant.now().plus(LIFETIME));
  }

  private void closeExpired() {
    open.values().removeIf(each -> {
      boolean hasExpired = each.deadline().isBefore(Instant.now());
      if (hasExpired) {
        each.exchange().close();
      }
      return hasExpired;
    });
  }

  private Path fileOf(PublicKey key) throws GeneralSecurityException {
    return folder.resolve(Keys.toHex(key) + ".share");
  }

  private KeyShare load(PublicKey key) throws GeneralSecurityException, IOException {
    return Files.exists(fileOf(key)) ? KeyShare.read(Files.readAllBytes(fileOf(key)), null) : null;
  }

  /** The reply tells the client that this is done, so the share must be on the disk by then. */
  private void store(KeyShare share) throws GeneralSecurityException, IOException {
    KeyShare stored = load(share.publicKey());
    long before = stored == null ? 0 : stored.revision();
    require(share.revision() == before + 1, "another refresh has overtaken this one");
    // Only its owner can read a temporary file.
    Path draft = Files.createTempFile(folder, "share", null);
    Files.writeString(draft, share.toPem(), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
    Files.move(draft, fileOf(share.publicKey()), StandardCopyOption.ATOMIC_MOVE);
    try (FileChannel directory = FileChannel.open(folder)) {
      directory.force(true);
    }
  }

  private static void require(boolean holds, String otherwise) throws GeneralSecurityException {
    if (!holds) {
      throw new GeneralSecurityException(otherwise);
    }
  }
}
