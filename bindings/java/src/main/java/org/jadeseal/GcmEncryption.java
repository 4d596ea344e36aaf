package org.jadeseal;

import javax.crypto.ShortBufferException;

/** GCM encryption, which gives out ciphertext as the message comes. */
final class GcmEncryption extends Sm4Message {
  /** Null while additional data may still come. */
  private byte[] state;

  GcmEncryption(Sm4Setup setup) {
    super(setup);
  }

  @Override
  int updateLength(int length) {
    return length;
  }

  @Override
  int finalLength(int length) {
    return Math.addExact(length, setup.tagLength);
  }

  @Override
  boolean hasBegun() {
    return state != null;
  }

  @Override
  void update(byte[] input, int offset, int length, byte[] output, int outputOffset) {
    if (length > 0) {
      apply(started(), input, offset, length, output, outputOffset);
    }
  }

  @Override
  int finish(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException {
    Bytes.checkRoom(output, outputOffset, finalLength(length));
    update(input, offset, length, output, outputOffset);
    Native.core().gcmTag(started(), output, outputOffset + length);
    return finalLength(length);
  }

  private byte[] started() {
    if (state == null) {
      state = setup.nativeState(aad.toArray());
    }
    return state;
  }
}
