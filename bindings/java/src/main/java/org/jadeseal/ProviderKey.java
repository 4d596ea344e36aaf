package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.Signature;
import java.security.SignatureException;
import java.security.interfaces.ECPrivateKey;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;

/** Another provider's key, used through that provider's Signature and Cipher. */
final class ProviderKey {
  private final PrivateKey key;
  /** Null for whichever installed one takes the key. */
  private final Provider provider;

  ProviderKey(PrivateKey key, Provider provider) {
    this.key = key;
    this.provider = provider;
  }

  /** Whether it may be a key on a curve, whose number stays with its provider. */
  static boolean isOpaque(PrivateKey key) {
    if (key == null || key instanceof PrivateEcKey || key.isDestroyed()) {
      return false;
    }
    if (!(key instanceof ECPrivateKey)) {
      return !"PKCS#8".equals(key.getFormat()) && !"RSA".equals(key.getAlgorithm());
    }
    try {
      return ((ECPrivateKey) key).getS() == null;
    } catch (RuntimeException e) {
      // Providers have no one exception for a number that they keep.
      return true;
    }
  }

  /** Without a public key it only decrypts. */
  Handle toHandle(PublicEcKey publicKey) {
    boolean isSm2 = publicKey != null && publicKey.curve() == Curve.SM2;
    KeyHolder holder = new KeyHolder();
    // Few providers sign a bare digest, so they are given the message wherever there is one.
    holder.digestSigner = digest -> sign(isSm2 ? "NONEwithSM2" : "NONEwithECDSA", digest);
    holder.messageSigner = (message, id) -> {
      if (isSm2 && !Arrays.equals(id, SM2ParameterSpec.DEFAULT_ID)) {
        throw new SignatureException("each provider has its own class for a signer ID, so set one "
            + "in a function for ExternalKey.hashing");
      }
      return sign(isSm2 ? "SM3withSM2" : "SHA256withECDSA", message);
    };
    holder.decrypter = this::decrypt;
    // The JCA does not say which layout a provider's "SM2" reads.
    return holder.toHandle(publicKey, Sm2.Layout.C1C3C2, Sm2.Layout.C1C2C3, Sm2.Layout.DER);
  }

  private byte[] sign(String algorithm, byte[] data) throws GeneralSecurityException {
    Signature signature = provider == null
        ? Signature.getInstance(algorithm) : Signature.getInstance(algorithm, provider);
    signature.initSign(key);
    signature.update(data);
    return signature.sign();
  }

  private byte[] decrypt(byte[] ciphertext) throws GeneralSecurityException {
    Cipher cipher =
        provider == null ? Cipher.getInstance("SM2") : Cipher.getInstance("SM2", provider);
    cipher.init(Cipher.DECRYPT_MODE, key);
    try {
      return cipher.doFinal(ciphertext);
    } catch (BadPaddingException | IllegalBlockSizeException | IllegalArgumentException e) {
      return null;
    }
  }
}
