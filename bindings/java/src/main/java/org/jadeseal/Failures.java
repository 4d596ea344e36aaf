package org.jadeseal;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.security.SignatureException;
import java.security.UnrecoverableKeyException;
import java.security.cert.CertificateException;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/** Throws the native library's errors and logs its warnings. It calls these methods by name. */
final class Failures {
  /** What a native method throws when it refuses its input. The library has the same order. */
  private enum Family {
    BY_KIND(null),
    ARGUMENT(IllegalArgumentException::new),
    BAD_PADDING(BadPaddingException::new),
    BAD_TAG(AEADBadTagException::new),
    BLOCK_SIZE(IllegalBlockSizeException::new),
    CERTIFICATE(CertificateException::new),
    IO(IOException::new),
    KEY(InvalidKeyException::new),
    PROVIDER(ProviderException::new),
    SIGNATURE(SignatureException::new),
    STATE(IllegalStateException::new);

    private final Function<String, Exception> exception;

    Family(Function<String, Exception> exception) {
      this.exception = exception;
    }
  }

  private Failures() {}

  /** Takes the error's kind, its rule and its message. */
  static void raise(int family, byte[][] words) throws Exception {
    String kind = Bytes.text(words[0]);
    String message = Bytes.text(words[2]);
    if (kind.equals("memory")) {
      throw new OutOfMemoryError("Jadeseal's native library: " + message);
    }
    if (kind.equals("entropy") || kind.equals("signer") || kind.equals("token")) {
      throw new ProviderException(message);
    }
    Function<String, Exception> exception = Family.values()[family].exception;
    throw exception != null
        ? exception.apply(message) : ofKind(kind, Bytes.text(words[1]), message);
  }

  /** All are checked, since another party's message can cause any of them. */
  private static GeneralSecurityException ofKind(String kind, String rule, String message) {
    switch (kind) {
      case "argument":
        return new InvalidAlgorithmParameterException(message);
      case "key":
        return new InvalidKeyException(message);
      case "password":
        return new UnrecoverableKeyException(message);
      case "signature":
        return new SignatureException(message);
      case "ciphertext":
        return new BadPaddingException(message);
      case "tag":
        return new AEADBadTagException(message);
      case "rejected":
        return new RejectedException(rule, message);
      default:
        return new GeneralSecurityException(message);
    }
  }

  static void warn(byte[] message) {
    Log.warn(Bytes.text(message));
  }

  /** A class of its own, so that only a warning needs the module java.logging. */
  private static final class Log {
    static void warn(String message) {
      Logger.getLogger("org.jadeseal").logp(Level.WARNING, null, null, message);
    }
  }
}
