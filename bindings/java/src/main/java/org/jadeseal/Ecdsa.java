package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.SignatureException;

/**
 * ECDSA on P-256 and secp256k1. Signatures are DER, and verifying one that is not strict DER throws
 * a {@link java.security.SignatureException}.
 */
public final class Ecdsa {
  private Ecdsa() {}

  /** Signs the SHA-256 hash of a message. */
  public static byte[] sign(PrivateKey key, byte[] message) throws InvalidKeyException {
    UsableKey own = UsableKey.signing(Scheme.ECDSA, key, null);
    return own.isExternal ? own.sign(message, null, 0) : own.signDigest(sha256().digest(message));
  }

  /**
   * Signs a digest. Only the first 32 bytes of a longer one count.
   *
   * @throws IllegalArgumentException if it is empty
   */
  public static byte[] signDigest(PrivateKey key, byte[] digest) throws InvalidKeyException {
    return UsableKey.signing(Scheme.ECDSA, key, null).signDigest(digest);
  }

  /** Checks a signature of the SHA-256 hash of a message. */
  public static boolean verify(PublicKey key, byte[] message, byte[] signature)
      throws InvalidKeyException, SignatureException {
    return verifyDigest(key, sha256().digest(message), signature);
  }

  /** Checks a signature of a digest. */
  public static boolean verifyDigest(PublicKey key, byte[] digest, byte[] signature)
      throws InvalidKeyException, SignatureException {
    return Scheme.ECDSA.publicKey(key).verify(digest, signature);
  }

  static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new ProviderException("no installed provider has SHA-256", e);
    }
  }
}
