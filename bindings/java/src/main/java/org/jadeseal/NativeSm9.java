package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;

/**
 * The Rust core's SM9, under the conventions of {@link Native}. A method that makes a key or one
 * side of an exchange puts it in an empty handle. A negative hid is the usual one, and an option of
 * 0 is absent. Two rows are a shared key and what to send.
 */
final class NativeSm9 {
  private static final NativeSm9 INSTANCE = new NativeSm9();

  private NativeSm9() {}

  static NativeSm9 core() {
    Native.core();
    return INSTANCE;
  }

  native void checkName(byte[] name);

  native void generate(Handle master, int role);

  native void readMaster(Handle master, byte[] saved, byte[] password, int role)
      throws GeneralSecurityException;

  native byte[] writeMaster(Handle master, int format, byte[] password, int cipher, int iterations);

  native void publicOfMaster(Handle master, Handle publicKey);

  native void issue(Handle master, byte[] name, int hid, Handle user) throws InvalidKeyException;

  native void readPublic(Handle publicKey, byte[] saved) throws InvalidKeyException;

  native byte[] writePublic(Handle publicKey, int format);

  native int role(Handle publicKey);

  native boolean verify(Handle publicKey, byte[] name, int hid, byte[] message, byte[] signature,
      int format) throws GeneralSecurityException;

  native byte[] encrypt(Handle publicKey, byte[] name, int hid, byte[] message, int cipher,
      int layout) throws GeneralSecurityException;

  native byte[][] encapsulate(Handle publicKey, byte[] name, int hid, int length)
      throws GeneralSecurityException;

  native void readUser(Handle user, byte[] saved, byte[] password, Handle publicKey)
      throws GeneralSecurityException;

  native byte[] writeUser(Handle user, int format, byte[] password, int cipher, int iterations);

  native void publicOfUser(Handle user, Handle publicKey);

  native void checkIdentity(Handle user, byte[] name, int hid) throws InvalidKeyException;

  native byte[] sign(Handle user, byte[] message, int format) throws InvalidKeyException;

  native byte[] decrypt(Handle user, byte[] name, byte[] ciphertext, int cipher)
      throws GeneralSecurityException;

  native byte[] decapsulate(Handle user, byte[] name, byte[] point, int length)
      throws GeneralSecurityException;

  /** Returns the point to send. */
  native byte[] start(Handle side, boolean initiator, Handle user, byte[] own, byte[] peer,
      int peerHid) throws InvalidKeyException;

  native byte[][] finish(Handle side, byte[] point, byte[] confirmation, int length)
      throws GeneralSecurityException;

  native byte[] finishUnconfirmed(Handle side, byte[] point, int length)
      throws GeneralSecurityException;

  native byte[][] respond(Handle side, byte[] point, int length) throws GeneralSecurityException;

  native void confirm(Handle side, byte[] confirmation) throws GeneralSecurityException;
}
