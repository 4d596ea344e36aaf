package org.jadeseal;

import java.util.Objects;

/** SM3, HMAC and PBKDF2. To hash in pieces, use the provider's MessageDigest. */
public final class Sm3 {
  private Sm3() {}

  /** Returns the 32-byte hash of a message. */
  public static byte[] hash(byte[] message) {
    return Hasher.Kind.SM3.of(null, message, message.length);
  }

  /** Returns the 32-byte HMAC of a message. Compare it with {@code MessageDigest.isEqual}. */
  public static byte[] hmac(byte[] key, byte[] message) {
    return Hasher.Kind.HMAC.of(Objects.requireNonNull(key), message, message.length);
  }

  /** Derives {@code length} bytes from the UTF-8 form of a password, by PBKDF2 with HMAC-SM3. */
  public static byte[] pbkdf2(char[] password, byte[] salt, int iterations, int length) {
    if (iterations < 1 || length < 1) {
      throw new IllegalArgumentException("PBKDF2 needs a positive iteration count and key length");
    }
    return Bytes.withPassword(password, encoded -> {
      byte[] derived = new byte[length];
      Native.core().pbkdf2(encoded, salt, iterations, derived);
      return derived;
    });
  }
}
