package org.jadeseal;

import java.security.GeneralSecurityException;

/**
 * The Rust core's keys that are held elsewhere, under the conventions of {@link Native}. Whatever
 * signs or decrypts takes their handles as it does a private key's.
 */
final class NativeKeys {
  private static final NativeKeys INSTANCE = new NativeKeys();

  private NativeKeys() {}

  static NativeKeys core() {
    Native.core();
    return INSTANCE;
  }

  /** Fills the handle, which must keep the holder reachable. With a null point it only decrypts. */
  native void hold(
      Handle key, KeyHolder holder, byte[] point, boolean needsMessage, byte[] layouts);

  /** Returns the certificates. The PIN may be null. */
  native byte[][] openToken(byte[] uri, byte[] pin, Handle key, byte[] point)
      throws GeneralSecurityException;

  native byte[] readTokenPublic(byte[] uri, byte[] pin) throws GeneralSecurityException;
}
