package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;

/**
 * SM4 on whole messages, with keys of 16 bytes. Choose GCM unless a protocol dictates another mode.
 *
 * <p>These calls remember nothing, so it falls to the caller never to repeat an IV under one key in
 * GCM, CCM, CTR or OFB. An IV or tag of the wrong length is an IllegalArgumentException, or in
 * XTS an InvalidAlgorithmParameterException.
 */
public final class Sm4 {
  /** A mode that does not detect alteration. */
  public enum Mode {
    /** With PKCS#7 padding. Its IV is null or empty. */
    ECB(2, Sm4Mode.ECB, Padding.PKCS7),
    /** Whole blocks only. Its IV is null or empty. */
    ECB_NO_PADDING(1, Sm4Mode.ECB, Padding.NONE),
    /** With PKCS#7 padding, and an unpredictable IV of 16 bytes. */
    CBC(4, Sm4Mode.CBC, Padding.PKCS7),
    /** Whole blocks only, and an unpredictable IV of 16 bytes. */
    CBC_NO_PADDING(3, Sm4Mode.CBC, Padding.NONE),
    /** Unpadded. The IV is the first counter block, or 8 to 15 bytes that a counter follows. */
    CTR(7, Sm4Mode.CTR, Padding.NONE),
    /** Unpadded, with 128 bits of feedback and an unpredictable IV of 16 bytes. */
    CFB(5, Sm4Mode.CFB, Padding.NONE),
    /** Unpadded, with 128 bits of feedback and an IV of 16 bytes. */
    OFB(6, Sm4Mode.OFB, Padding.NONE),
    /** One data unit of 16 bytes or more, by IEEE 1619. The key has 32; the IV is the tweak. */
    XTS_IEEE(8, null, Padding.NONE),
    /** The same by GB/T 17964. */
    XTS_GB(9, null, Padding.NONE);

    /** As the run-time API counts. */
    final int number;
    /** Null if the provider's cipher lacks the mode. */
    private final Sm4Mode chaining;
    private final Padding padding;

    Mode(int number, Sm4Mode chaining, Padding padding) {
      this.number = number;
      this.chaining = chaining;
      this.padding = padding;
    }

    private byte[] apply(boolean encrypts, byte[] key, byte[] iv, byte[] data)
        throws GeneralSecurityException {
      return chaining == null ? Native.core().sm4Whole(number, encrypts, key, iv, data)
          : run(new Sm4Setup(chaining, padding, encrypts, key, iv, 0), null, data);
    }
  }

  private Sm4() {}

  /** Encrypts without authentication. */
  public static byte[] encrypt(Mode mode, byte[] key, byte[] iv, byte[] plaintext)
      throws GeneralSecurityException {
    return mode.apply(true, key, iv, plaintext);
  }

  /** Decrypts. Bad padding is a BadPaddingException, which must not be shown to a sender. */
  public static byte[] decrypt(Mode mode, byte[] key, byte[] iv, byte[] ciphertext)
      throws GeneralSecurityException {
    return mode.apply(false, key, iv, ciphertext);
  }

  /** Returns the ciphertext and then a tag of 16 bytes. The IV is usually 12; AAD may be null. */
  public static byte[] encryptGcm(byte[] key, byte[] iv, byte[] aad, byte[] plaintext)
      throws GeneralSecurityException {
    return run(tagged(Sm4Mode.GCM, true, key, iv, 16), aad, plaintext);
  }

  /** Reverses {@link #encryptGcm}, or throws an AEADBadTagException. */
  public static byte[] decryptGcm(byte[] key, byte[] iv, byte[] aad, byte[] ciphertext)
      throws GeneralSecurityException {
    return run(tagged(Sm4Mode.GCM, false, key, iv, 16), aad, ciphertext);
  }

  /** Returns the ciphertext and then a tag of an even 4 to 16 bytes. The nonce is 7 to 13. */
  public static byte[] encryptCcm(
      byte[] key, byte[] nonce, byte[] aad, byte[] plaintext, int tagLength)
      throws GeneralSecurityException {
    return run(tagged(Sm4Mode.CCM, true, key, nonce, tagLength), aad, plaintext);
  }

  /** Reverses {@link #encryptCcm}, or throws an AEADBadTagException. */
  public static byte[] decryptCcm(
      byte[] key, byte[] nonce, byte[] aad, byte[] ciphertext, int tagLength)
      throws GeneralSecurityException {
    return run(tagged(Sm4Mode.CCM, false, key, nonce, tagLength), aad, ciphertext);
  }

  /** Returns the 16-byte CMAC of a message. Compare it with {@code MessageDigest.isEqual}. */
  public static byte[] cmac(byte[] key, byte[] message) throws InvalidKeyException {
    return Hasher.Kind.CMAC.of(Sm4Setup.checkKey(key), message, message.length);
  }

  private static Sm4Setup tagged(Sm4Mode mode, boolean encrypts, byte[] key, byte[] iv, int tag)
      throws InvalidKeyException {
    return new Sm4Setup(mode, Padding.NONE, encrypts, key, iv, tag);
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
