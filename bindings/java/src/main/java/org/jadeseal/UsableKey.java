package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import javax.crypto.BadPaddingException;

/** A private key as the calls that sign and decrypt need it, wherever it is held. */
final class UsableKey {
  final Handle handle;
  /** Null for another provider's key that is only to decrypt. */
  final PublicEcKey publicKey;
  /** If so, it must be given a message rather than our digest of it. */
  final boolean isExternal;

  private UsableKey(Handle handle, PublicEcKey publicKey, boolean isExternal) {
    this.handle = handle;
    this.publicKey = publicKey;
    this.isExternal = isExternal;
  }

  /** Takes an external key, or one that reveals its number. The JCA passes others on. */
  static UsableKey of(Scheme scheme, Key key) throws InvalidKeyException {
    if (!(key instanceof ExternalKey)) {
      PrivateEcKey own = scheme.privateKey(key);
      return new UsableKey(own.handle, own.publicKey, false);
    }
    ExternalKey external = (ExternalKey) key;
    if (external.isDestroyed()) {
      throw new InvalidKeyException(Bytes.DESTROYED);
    }
    return new UsableKey(external.handle, scheme.publicKey(external.publicKey), true);
  }

  /** Also takes any provider's key, if its public key is known. */
  static UsableKey signing(Scheme scheme, PrivateKey key, PublicKey known)
      throws InvalidKeyException {
    if (!isAnothers(key)) {
      return of(scheme, key);
    }
    if (known == null) {
      throw new InvalidKeyException(
          "a key that keeps its number needs its public key: pair them by ExternalKey.of");
    }
    return of(scheme, ExternalKey.of(key, known));
  }

  /** Also takes any provider's key. */
  static UsableKey decrypting(Scheme scheme, PrivateKey key) throws InvalidKeyException {
    return isAnothers(key)
        ? new UsableKey(new ProviderKey(key, null).toHandle(null), null, true) : of(scheme, key);
  }

  static boolean isAnothers(PrivateKey key) {
    return !(key instanceof ExternalKey) && ProviderKey.isOpaque(key);
  }

  byte[] signDigest(byte[] digest) {
    return sign(digest, null, SignatureOptions.PREHASHED);
  }

  byte[] sign(byte[] data, byte[] id, int flags) {
    return Native.core().sign(handle, id, flags, data, data.length);
  }

  byte[] decrypt(byte[] ciphertext, int offset, int length, Sm2.Layout likely)
      throws BadPaddingException {
    return Native.core().decrypt(handle, ciphertext, offset, length, likely.number());
  }
}
