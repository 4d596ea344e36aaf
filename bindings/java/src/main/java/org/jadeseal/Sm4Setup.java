package org.jadeseal;

import java.security.InvalidKeyException;
import java.util.Arrays;

/** Everything that is fixed before a message starts, checked. It does not copy its arrays. */
final class Sm4Setup {
  final Sm4Mode mode;
  final boolean padded;
  final boolean encrypts;
  final byte[] key;
  final byte[] iv;
  final int tagLength;

  Sm4Setup(Sm4Mode mode, boolean padded, boolean encrypts, byte[] key, byte[] iv, int tagLength)
      throws InvalidKeyException {
    if (key.length != 16) {
      throw new InvalidKeyException("an SM4 key is 16 bytes, not " + key.length);
    }
    this.mode = mode;
    this.padded = padded;
    this.encrypts = encrypts;
    this.key = key;
    this.iv = iv == null ? Native.EMPTY : iv;
    this.tagLength = tagLength;
    mode.checkLengths(this.iv.length, tagLength);
  }

  Sm4Message start() {
    if (!mode.isAuthenticated()) {
      return new UnauthenticatedMessage(this);
    }
    return mode == Sm4Mode.GCM && encrypts ? new GcmEncryption(this) : new BufferedMessage(this);
  }

  byte[] nativeState(byte[] aad) {
    byte[] fullIv = mode == Sm4Mode.CTR ? Arrays.copyOf(iv, 16) : iv;
    return Native.core().sm4Start(mode.ordinal(), encrypts, key, fullIv, aad, tagLength);
  }
}
