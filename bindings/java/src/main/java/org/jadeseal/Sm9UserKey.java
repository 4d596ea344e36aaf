package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import javax.security.auth.Destroyable;

/** One user's SM9 private key. It does not record whose it is. Threads may share it. */
public final class Sm9UserKey implements Destroyable {
  final Handle handle = new Handle();
  private volatile boolean destroyed;

  Sm9UserKey() {}

  /** Reads PKCS#8 in binary, PEM, hex or base64. The password may be null. */
  public static Sm9UserKey read(byte[] saved, char[] password) throws GeneralSecurityException {
    return read(saved, password, null);
  }

  /** Also reads a bare point. Any other key must have been issued under this master key. */
  public static Sm9UserKey read(byte[] saved, char[] password, Sm9MasterPublicKey master)
      throws GeneralSecurityException {
    Sm9UserKey key = new Sm9UserKey();
    return Bytes.withAnyPassword(password, word -> {
      NativeSm9.core().readUser(key.handle, saved, word, master == null ? null : master.handle);
      return key;
    });
  }

  /** Writes the key in clear. PEM and DER include the master public key. */
  public byte[] export(Sm9.KeyFormat format) {
    return NativeSm9.core().writeUser(handle, Sm9.number(format), null, 0, 0);
  }

  /** Writes PEM or DER under a password. GmSSL reads PEM with {@link Protection#SM4}. */
  public byte[] export(Sm9.KeyFormat format, char[] password, Protection how) {
    return Bytes.withPassword(password, word ->
        NativeSm9.core().writeUser(handle, Sm9.number(format), word, how.cipher, how.iterations));
  }

  /** Returns the public key of the centre that issued it. */
  public Sm9MasterPublicKey masterPublicKey() {
    Sm9MasterPublicKey key = new Sm9MasterPublicKey();
    NativeSm9.core().publicOfUser(handle, key.handle);
    return key;
  }

  /** Throws unless it was issued for this identity. */
  public void checkIdentity(Sm9.Identity user) throws InvalidKeyException {
    NativeSm9.core().checkIdentity(handle, user.name, user.hid);
  }

  /** Returns a signature in DER. */
  public byte[] sign(byte[] message) throws InvalidKeyException {
    return sign(message, Sm9.SignatureFormat.DER);
  }

  /** Returns a signature. */
  public byte[] sign(byte[] message, Sm9.SignatureFormat format) throws InvalidKeyException {
    return NativeSm9.core().sign(handle, message, Sm9.number(format));
  }

  /** Decrypts with the cipher that DER names, or else XOR. A failure is a BadPaddingException. */
  public byte[] decrypt(Sm9.Identity user, byte[] ciphertext) throws GeneralSecurityException {
    return decrypt(user, ciphertext, null);
  }

  /** Decrypts with this cipher alone. Prefer it, since nothing authenticates the name in DER. */
  public byte[] decrypt(Sm9.Identity user, byte[] ciphertext, Sm9.Cipher cipher)
      throws GeneralSecurityException {
    return NativeSm9.core().decrypt(handle, user.name, ciphertext, Sm9.numberOrNone(cipher));
  }

  /** Returns the sender's key. Nothing confirms it: a wrong identity just gives another. */
  public byte[] decapsulate(Sm9.Identity user, byte[] point, int length)
      throws GeneralSecurityException {
    return NativeSm9.core().decapsulate(handle, user.name, point, length);
  }

  /** Wipes the key now. Using it afterwards is an IllegalStateException. */
  @Override
  public void destroy() {
    destroyed = true;
    handle.clear();
  }

  @Override
  public boolean isDestroyed() {
    return destroyed;
  }
}
