package org.jadeseal;

import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/** GCM encryption, which gives out ciphertext as the message comes. */
final class GcmEncryption extends Sm4Message {
  /** A message up to this long takes one native call. A longer one is not copied whole. */
  private static final int LONGEST_WHOLE = 32 << 10;

  /** Null while additional data may still come. */
  private GcmStream stream;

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
    return stream != null;
  }

  @Override
  void update(byte[] input, int offset, int length, byte[] output, int outputOffset) {
    if (length == 0) {
      return;
    }
    if (stream == null) {
      stream = new GcmStream(setup);
      stream.updateAad(aad.toArray());
    }
    stream.update(input, offset, length, output, outputOffset);
  }

  @Override
  int finish(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException {
    Bytes.checkRoom(output, outputOffset, finalLength(length));
    if (stream == null && length <= LONGEST_WHOLE) {
      setup.seal(aadOrNull(), input, offset, length, output, outputOffset);
    } else {
      update(input, offset, length, output, outputOffset);
      System.arraycopy(stream.finish(), 0, output, outputOffset + length, setup.tagLength);
    }
    return finalLength(length);
  }
}
