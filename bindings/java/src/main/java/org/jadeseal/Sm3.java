package org.jadeseal;

/** SM3, HMAC and PBKDF2. To hash in pieces, use the provider's MessageDigest. */
public final class Sm3 {
  private Sm3() {}

  /** Returns the 32-byte hash of a message. */
  public static byte[] hash(byte[] message) {
    return digest(new Hasher(), message);
  }

  /** Returns the 32-byte HMAC of a message. Compare it with {@code MessageDigest.isEqual}. */
  public static byte[] hmac(byte[] key, byte[] message) {
    return digest(new Hasher(key), message);
  }

  /** Derives {@code length} bytes from the UTF-8 form of a password, by PBKDF2 with HMAC-SM3. */
  public static byte[] pbkdf2(char[] password, byte[] salt, int iterations, int length) {
    if (iterations < 1 || length < 1) {
      throw new IllegalArgumentException("PBKDF2 needs a positive iteration count and key length");
    }
    byte[] derived = new byte[length];
    byte[] encoded = Bytes.utf8(password);
    try {
      Native.core().pbkdf2(encoded, salt, iterations, derived);
    } finally {
      Bytes.wipe(encoded);
    }
    return derived;
  }

  private static byte[] digest(Hasher hasher, byte[] message) {
    hasher.update(message, 0, message.length);
    return hasher.finish();
  }
}
