import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.stream.Stream;
import org.jadeseal.Certificates;
import org.jadeseal.Credential;
import org.jadeseal.Diagnosis;
import org.jadeseal.Doctor;
import org.jadeseal.Keys;
import org.jadeseal.Pkcs7;
import org.jadeseal.Pkcs7Options;
import org.jadeseal.RejectedException;
import org.jadeseal.SignatureOptions;
import org.jadeseal.SignedMessage;
import org.jadeseal.Trust;

/** A merchant's side of a bank task. README.md describes the steps. */
final class Bank {
  private static final Pkcs7Options PKCS = Pkcs7Options.DEFAULTS.withOids(Pkcs7Options.Oids.PKCS);
  /** Names are often Chinese, whatever the locale is. */
  private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);
  private static final PrintStream ERR = new PrintStream(System.err, true, UTF_8);
  private static final String USAGE = """
      usage: Bank sign PFX PASSWORD_FILE ORDER OUT
             Bank verify ROOT CRL CONTENT SIGNATURE
             Bank envelope CERT CONTENT OUT
             Bank open PFX PASSWORD_FILE ENVELOPE OUT
             Bank explain CERT MESSAGE SIGNATURE""";

  private Bank() {}

  public static void main(String[] arguments) {
    try {
      System.exit(run(arguments));
    } catch (RejectedException e) {
      ERR.println(e.rule() + ": " + e.getMessage());
      System.exit(1);
    } catch (GeneralSecurityException | IOException | RuntimeException e) {
      ERR.println(e);
      System.exit(2);
    }
  }

  private static int run(String[] arguments) throws GeneralSecurityException, IOException {
    Path[] files = Stream.of(arguments).skip(1).map(Path::of).toArray(Path[]::new);
    switch (arguments.length == 0 ? "" : arguments[0] + "/" + files.length) {
      case "sign/4" -> Files.write(files[3], sign(openPfx(files[0], files[1]), files[2]));
      case "verify/4" -> verify(files[0], files[1], files[2], files[3]);
      case "envelope/3" -> Files.write(files[2], envelope(files[0], files[1]));
      case "open/4" -> Files.write(files[3],
          Pkcs7.decrypt(openPfx(files[0], files[1]).key(), Files.readAllBytes(files[2])));
      case "explain/3" -> {
        return explain(files[0], files[1], files[2]) ? 0 : 1;
      }
      default -> {
        ERR.println(USAGE);
        return 2;
      }
    }
    return 0;
  }

  private static Credential openPfx(Path pfx, Path passwordFile)
      throws GeneralSecurityException, IOException {
    // Windows editors may start a file with a byte-order mark.
    String text = Files.readString(passwordFile).replaceFirst("^\\uFEFF", "");
    char[] password = text.lines().findFirst().orElse("").toCharArray();
    return Credential.read(Files.readAllBytes(pfx), password);
  }

  private static byte[] sign(Credential merchant, Path order)
      throws GeneralSecurityException, IOException {
    try (InputStream content = Files.newInputStream(order)) {
      return Pkcs7.sign(merchant, content, PKCS.withDetached(true).withAttributes(true));
    }
  }

  private static void verify(Path root, Path crl, Path reply, Path signature)
      throws GeneralSecurityException, IOException {
    Trust trust = Trust.of(Certificates.readAll(Files.readAllBytes(root)))
        .withCrls(Certificates.readCrls(Files.readAllBytes(crl)));
    try (InputStream content = Files.newInputStream(reply)) {
      SignedMessage message = Pkcs7.verify(Files.readAllBytes(signature), content, trust);
      message.signers().forEach(signer -> OUT.println(Certificates.subject(signer)));
    }
  }

  private static byte[] envelope(Path certificate, Path content)
      throws GeneralSecurityException, IOException {
    return Pkcs7.encrypt(List.of(Certificates.read(Files.readAllBytes(certificate))),
        Files.readAllBytes(content), PKCS.withOids(Pkcs7Options.Oids.BOUNCY_CASTLE));
  }

  private static boolean explain(Path certificate, Path message, Path signature)
      throws GeneralSecurityException, IOException {
    Diagnosis diagnosis = Doctor.signature(Keys.readPublicOnly(Files.readAllBytes(certificate)),
        Files.readAllBytes(message), Files.readAllBytes(signature), SignatureOptions.DEFAULTS);
    if (diagnosis.holds()) {
      OUT.println("valid");
    } else {
      OUT.println(diagnosis.summary());
      diagnosis.findings().forEach(finding -> OUT.println(finding.cause()));
    }
    return diagnosis.holds();
  }
}
