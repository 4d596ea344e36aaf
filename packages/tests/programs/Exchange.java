import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.util.Arrays;
import java.util.Collections;
import org.jadeseal.JadesealProvider;
import org.jadeseal.Keys;
import org.jadeseal.SealOptions;
import org.jadeseal.SealingOutputStream;
import org.jadeseal.Sm2;
import org.jadeseal.UnsealingInputStream;

/** Does what test_exchange.py asks of every package, in the current folder. */
final class Exchange {
  private Exchange() {}

  private static byte[] read(String name) throws Exception {
    return Files.readAllBytes(Paths.get(name));
  }

  public static void main(String[] arguments) throws Exception {
    PrivateKey key = Keys.readPrivate(read("key.pem"));
    PublicKey peer = Keys.publicKey(key);
    byte[] message = read("message");

    if (!Sm2.verify(peer, message, read("given.sig"))) {
      throw new AssertionError("the signature does not hold");
    }
    if (!Sm2.verify(peer, Arrays.copyOfRange(message, 1, message.length), read("given.sig"))) {
      System.out.println("refused");
    }
    Files.write(Paths.get("decrypted"), Sm2.decrypt(key, read("given.enc")));
    InputStream sealed = Files.newInputStream(Paths.get("given.sealed"));
    try (InputStream in = new UnsealingInputStream(sealed, key)) {
      Files.copy(in, Paths.get("unsealed"));
    }

    Provider provider = new JadesealProvider();
    Signature signer = Signature.getInstance("SM3withSM2", provider);
    signer.initSign(key);
    signer.update(message);
    Files.write(Paths.get("made.sig"), signer.sign());
    Files.write(Paths.get("made.enc"), Sm2.encrypt(peer, message, Sm2.Layout.DER));
    try (OutputStream out = new SealingOutputStream(Files.newOutputStream(Paths.get("made.sealed")),
        SealOptions.toKeys(Collections.singleton(peer)))) {
      out.write(message);
    }
    System.out.println(provider.getInfo());
  }
}
