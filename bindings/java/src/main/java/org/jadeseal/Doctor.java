package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;

/**
 * Says why something does not verify or does not decrypt. Each method takes the arguments of the
 * call that failed. Keep the result from whoever sent a ciphertext: it tells them more than a
 * failure does.
 */
public final class Doctor {
  private Doctor() {}

  /** Diagnoses {@link Signatures#verify}, and with the default options {@link Sm2#verify}. */
  public static Diagnosis signature(
      PublicKey key, byte[] data, byte[] signature, SignatureOptions options)
      throws GeneralSecurityException {
    return new Diagnosis(NativePki.core().diagnoseSignature(
        PublicEcKey.from(key).point, options.id, options.flags, data, signature));
  }

  /** Diagnoses {@link Sm2#decrypt}. */
  public static Diagnosis ciphertext(PrivateKey key, byte[] ciphertext)
      throws GeneralSecurityException {
    return new Diagnosis(
        NativePki.core().diagnoseCiphertext(PrivateEcKey.from(key).handle, ciphertext));
  }

  /** Diagnoses {@link Sm4#decrypt}. */
  public static Diagnosis sm4(Sm4.Mode mode, byte[] key, byte[] iv, byte[] ciphertext)
      throws GeneralSecurityException {
    byte[] fullIv = mode == Sm4.Mode.CTR ? Sm4Setup.counterBlock(iv) : iv;
    return sm4(mode.number, key, fullIv, null, ciphertext);
  }

  /** Diagnoses {@link Sm4#decryptGcm}. */
  public static Diagnosis sm4Gcm(byte[] key, byte[] iv, byte[] aad, byte[] ciphertext)
      throws GeneralSecurityException {
    return sm4(Sm4Mode.GCM.number, key, iv, aad, ciphertext);
  }

  /** Diagnoses {@link Sm4#decryptCcm} with a tag of 16 bytes. */
  public static Diagnosis sm4Ccm(byte[] key, byte[] nonce, byte[] aad, byte[] ciphertext)
      throws GeneralSecurityException {
    return sm4(Sm4Mode.CCM.number, key, nonce, aad, ciphertext);
  }

  /** Diagnoses {@link Trust#validate} for a saved certificate, perhaps with its chain. */
  public static Diagnosis certificate(byte[] saved, Trust trust, Trust.Purpose purpose)
      throws GeneralSecurityException {
    return new Diagnosis(trust.lend(
        handle -> NativePki.core().diagnoseCertificate(saved, handle, purpose.ordinal() + 1)));
  }

  /** Diagnoses {@link Pkcs7#verify}. The content is null if it is attached. */
  public static Diagnosis signedData(byte[] message, byte[] content, Trust trust)
      throws GeneralSecurityException {
    return new Diagnosis(
        trust.lend(handle -> NativePki.core().diagnoseSignedData(message, content, handle)));
  }

  /** Diagnoses {@link Pkcs7#decrypt}. */
  public static Diagnosis envelope(PrivateKey key, byte[] envelope)
      throws GeneralSecurityException {
    return new Diagnosis(
        NativePki.core().diagnoseEnvelope(envelope, PrivateEcKey.from(key).handle));
  }

  private static Diagnosis sm4(int mode, byte[] key, byte[] iv, byte[] aad, byte[] ciphertext)
      throws GeneralSecurityException {
    return new Diagnosis(NativePki.core().diagnoseSm4(
        mode, key, Bytes.orEmpty(iv), Bytes.orEmpty(aad), ciphertext));
  }
}
