package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import javax.security.auth.Destroyable;

/** A key centre's SM9 secret, from which it issues users' keys. Threads may share it. */
public final class Sm9MasterKey implements Destroyable {
  private final Handle handle = new Handle();
  private volatile boolean destroyed;

  private Sm9MasterKey() {}

  /** Makes a key from the system's random source. */
  public static Sm9MasterKey generate(Sm9.Role role) {
    Sm9MasterKey key = new Sm9MasterKey();
    NativeSm9.core().generate(key.handle, Sm9.number(role));
    return key;
  }

  /** Reads PKCS#8 in binary, PEM, hex or base64. The password may be null. */
  public static Sm9MasterKey read(byte[] saved, char[] password) throws GeneralSecurityException {
    return read(saved, password, null);
  }

  /** Also reads a bare number, which needs its role. */
  public static Sm9MasterKey read(byte[] saved, char[] password, Sm9.Role role)
      throws GeneralSecurityException {
    Sm9MasterKey key = new Sm9MasterKey();
    return Bytes.withAnyPassword(password, word -> {
      NativeSm9.core().readMaster(key.handle, saved, word, Sm9.numberOrNone(role));
      return key;
    });
  }

  /** Writes the key in clear. */
  public byte[] export(Sm9.KeyFormat format) {
    return NativeSm9.core().writeMaster(handle, Sm9.number(format), null, 0, 0);
  }

  /** Writes PEM or DER under a password. GmSSL reads PEM with {@link Protection#SM4}. */
  public byte[] export(Sm9.KeyFormat format, char[] password, Protection how) {
    return Bytes.withPassword(password, word ->
        NativeSm9.core().writeMaster(handle, Sm9.number(format), word, how.cipher, how.iterations));
  }

  /** Returns the key to publish. */
  public Sm9MasterPublicKey publicKey() {
    Sm9MasterPublicKey key = new Sm9MasterPublicKey();
    NativeSm9.core().publicOfMaster(handle, key.handle);
    return key;
  }

  /** Returns the key of the user with this identity. It is the same each time. */
  public Sm9UserKey issue(Sm9.Identity user) throws InvalidKeyException {
    Sm9UserKey key = new Sm9UserKey();
    NativeSm9.core().issue(handle, user.name, user.hid, key.handle);
    return key;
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
