package org.jadeseal;

import java.security.GeneralSecurityException;

/**
 * SM4 on whole messages, with keys of 16 bytes. Choose GCM unless a protocol dictates another mode.
 *
 * <p>These calls remember nothing, so it falls to the caller never to repeat an IV under one key in
 * GCM, CCM, CTR or OFB. An IV or tag of the wrong length is an IllegalArgumentException.
 */
public final class Sm4 {
  /** A mode that does not detect alteration. */
  public enum Mode {
    /** With PKCS#7 padding. Its IV is null or empty. */
    ECB(Sm4Mode.ECB, true),
    /** Whole blocks only. Its IV is null or empty. */
    ECB_NO_PADDING(Sm4Mode.ECB, false),
    /** With PKCS#7 padding, and an unpredictable IV of 16 bytes. */
    CBC(Sm4Mode.CBC, true),
    /** Whole blocks only, and an unpredictable IV of 16 bytes. */
    CBC_NO_PADDING(Sm4Mode.CBC, false),
    /** Unpadded. The IV is the first counter block, or 8 to 15 bytes that a counter follows. */
    CTR(Sm4Mode.CTR, false),
    /** Unpadded, with 128 bits of feedback and an unpredictable IV of 16 bytes. */
    CFB(Sm4Mode.CFB, false),
    /** Unpadded, with 128 bits of feedback and an IV of 16 bytes. */
    OFB(Sm4Mode.OFB, false);

    private final Sm4Mode chaining;
    private final boolean padded;

    Mode(Sm4Mode chaining, boolean padded) {
      this.chaining = chaining;
      this.padded = padded;
    }
  }

  private Sm4() {}

  /** Encrypts without authentication. */
  public static byte[] encrypt(Mode mode, byte[] key, byte[] iv, byte[] plaintext)
      throws GeneralSecurityException {
    return run(new Sm4Setup(mode.chaining, mode.padded, true, key, iv, 0), null, plaintext);
  }

  /** Decrypts. Bad padding is a BadPaddingException, which must not be shown to a sender. */
  public static byte[] decrypt(Mode mode, byte[] key, byte[] iv, byte[] ciphertext)
      throws GeneralSecurityException {
    return run(new Sm4Setup(mode.chaining, mode.padded, false, key, iv, 0), null, ciphertext);
  }

  /** Returns the ciphertext and then a tag of 16 bytes. The IV is usually 12; AAD may be null. */
  public static byte[] encryptGcm(byte[] key, byte[] iv, byte[] aad, byte[] plaintext)
      throws GeneralSecurityException {
    return run(new Sm4Setup(Sm4Mode.GCM, false, true, key, iv, 16), aad, plaintext);
  }

  /** Reverses {@link #encryptGcm}, or throws an AEADBadTagException. */
  public static byte[] decryptGcm(byte[] key, byte[] iv, byte[] aad, byte[] ciphertext)
      throws GeneralSecurityException {
    return run(new Sm4Setup(Sm4Mode.GCM, false, false, key, iv, 16), aad, ciphertext);
  }

  /** Returns the ciphertext and then a tag of an even 4 to 16 bytes. The nonce is 7 to 13. */
  public static byte[] encryptCcm(
      byte[] key, byte[] nonce, byte[] aad, byte[] plaintext, int tagLength)
      throws GeneralSecurityException {
    return run(new Sm4Setup(Sm4Mode.CCM, false, true, key, nonce, tagLength), aad, plaintext);
  }

  /** Reverses {@link #encryptCcm}, or throws an AEADBadTagException. */
  public static byte[] decryptCcm(
      byte[] key, byte[] nonce, byte[] aad, byte[] ciphertext, int tagLength)
      throws GeneralSecurityException {
    return run(new Sm4Setup(Sm4Mode.CCM, false, false, key, nonce, tagLength), aad, ciphertext);
  }

  private static byte[] run(Sm4Setup setup, byte[] aad, byte[] input)
      throws GeneralSecurityException {
    Sm4Message message = setup.start();
    if (aad != null) {
      message.addAad(aad, 0, aad.length);
    }
    return message.finish(input, 0, input.length);
  }
}
