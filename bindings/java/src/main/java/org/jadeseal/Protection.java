package org.jadeseal;

/** How a private key is encrypted under a password. Each method returns a changed copy. */
public final class Protection extends Options<Protection> {
  /** PBKDF2 with HMAC-SHA-256, and AES-256-CBC, which OpenSSL and the JDK read. */
  public static final Protection AES = new Protection(1);
  /** PBKDF2 with HMAC-SM3, and SM4-CBC. */
  public static final Protection SM4 = new Protection(2);

  final int cipher;
  /** Zero is the default. */
  int iterations;

  private Protection(int cipher) {
    this.cipher = cipher;
  }

  /** Sets the iteration count, from 1 to 10,000,000. The default is 600,000. */
  public Protection withIterations(int count) {
    return changed(copy -> copy.iterations = positive(count, "iterations"));
  }
}
