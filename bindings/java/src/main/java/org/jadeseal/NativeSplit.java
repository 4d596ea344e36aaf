package org.jadeseal;

import java.security.GeneralSecurityException;

/**
 * The Rust core's split keys, under the conventions of {@link Native}. A share's facts are its
 * point, then its role, purpose, epoch and revision in four bytes each, then a byte that is 1
 * during a refresh.
 */
final class NativeSplit {
  private static final NativeSplit INSTANCE = new NativeSplit();

  private NativeSplit() {}

  static NativeSplit core() {
    Native.core();
    return INSTANCE;
  }

  /** Fills the handle, and returns the facts. */
  native byte[] readShare(byte[] saved, byte[] password, Handle share)
      throws GeneralSecurityException;

  /** Gives PEM, in clear if the password is null. */
  native byte[] writeShare(Handle share, byte[] password, int cipher, int iterations);

  /** The operation and purpose in a byte each; the exchange, point, digest, ID and message. */
  native byte[][] readRequest(byte[] message) throws GeneralSecurityException;

  native void generate(Handle state, int purpose);

  native void sign(Handle state, Handle share, byte[] id, int flags, byte[] data)
      throws GeneralSecurityException;

  native void decrypt(Handle state, Handle share, byte[] ciphertext)
      throws GeneralSecurityException;

  native void refresh(Handle state, Handle share) throws GeneralSecurityException;

  native void answer(Handle state, byte[] message, Handle share) throws GeneralSecurityException;

  native void receive(Handle state, byte[] message) throws GeneralSecurityException;

  /** Fills the handle and returns the facts, or returns null if there is no new share. */
  native byte[] takeShare(Handle state, Handle share);

  native byte[] outgoing(Handle state);

  native boolean isFinished(Handle state);

  native byte[] result(Handle state);
}
