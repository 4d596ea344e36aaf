package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SignatureException;

/**
 * Signatures on any curve, with every option. Options that do not suit the key or each other are an
 * IllegalArgumentException, or in {@link #verify} a SignatureException.
 */
public final class Signatures {
  private Signatures() {}

  /** Signs a message, or a digest if the options say so. */
  public static byte[] sign(PrivateKey key, byte[] data, SignatureOptions options)
      throws InvalidKeyException {
    UsableKey own = UsableKey.signing(Scheme.ANY, key, null);
    if (options.isPrehashed() || own.isExternal) {
      return own.sign(data, options.id, options.flags);
    }
    byte[] digest = digest(own.publicKey, data, options);
    return own.sign(digest, null, options.flags | SignatureOptions.PREHASHED);
  }

  /**
   * Checks a signature.
   *
   * @throws SignatureException if it is not in the options' encoding
   */
  public static boolean verify(
      PublicKey key, byte[] data, byte[] signature, SignatureOptions options)
      throws InvalidKeyException, SignatureException {
    PublicEcKey own = PublicEcKey.from(key);
    if (options.isPrehashed()) {
      return Native.core().verify(own.point, own.table, options.id, options.flags, data, signature);
    }
    byte[] digest;
    try {
      digest = digest(own, data, options);
    } catch (IllegalArgumentException e) {
      throw new SignatureException(e.getMessage(), e);
    }
    int flags = options.flags | SignatureOptions.PREHASHED;
    return Native.core().verify(own.point, own.table, null, flags, digest, signature);
  }

  /** Returns e, the value that is signed: SM3 of Z and the message, or SHA-256 of the message. */
  public static byte[] digest(PublicKey key, byte[] message, SignatureOptions options)
      throws InvalidKeyException {
    return Native.core().digest(PublicEcKey.from(key).point, options.id, message);
  }

  /** Returns Z, the hash of the signer ID and an SM2 key. */
  public static byte[] identityHash(PublicKey key, SignatureOptions options)
      throws InvalidKeyException {
    return Native.core().identityHash(Scheme.SM2.publicKey(key).point, options.id);
  }
}
