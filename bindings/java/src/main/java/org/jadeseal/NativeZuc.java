package org.jadeseal;

/**
 * The Rust core's ZUC, under the conventions of {@link Native}. A wrong length is an
 * IllegalArgumentException.
 */
final class NativeZuc {
  private static final NativeZuc INSTANCE = new NativeZuc();

  private NativeZuc() {}

  static NativeZuc core() {
    Native.core();
    return INSTANCE;
  }

  native byte[] iv(boolean forMac, int count, int bearer, int direction);

  native byte[] apply(byte[] key, byte[] iv, byte[] data, long bits);

  native byte[] mac(byte[] key, byte[] iv, int tagLength, byte[] data, long bits);

  native void cipherStart(Handle state, byte[] key, byte[] iv);

  native void cipherApply(
      Handle state, byte[] input, int offset, int length, byte[] output, int outputOffset);

  native void macStart(Handle state, byte[] key, byte[] iv, int tagLength);

  native void macUpdate(Handle state, byte[] data, int offset, int length);

  native byte[] macFinish(Handle state);

  native byte[][] applyEach(byte[][] keys, byte[][] ivs, byte[][] data);

  native byte[][] macEach(byte[][] keys, byte[][] ivs, byte[][] data, int tagLength);
}
