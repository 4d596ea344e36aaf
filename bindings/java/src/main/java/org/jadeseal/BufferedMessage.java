package org.jadeseal;

import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/**
 * A message that yields nothing before its end: CCM needs the length first, and decryption must
 * not release what the tag has not confirmed.
 */
final class BufferedMessage extends Sm4Message {
  private final Accumulator held = new Accumulator();

  BufferedMessage(Sm4Setup setup) {
    super(setup);
  }

  @Override
  int updateLength(int length) {
    return 0;
  }

  @Override
  int finalLength(int length) {
    int tag = setup.encrypts ? setup.tagLength : -setup.tagLength;
    return Math.max(0, Math.addExact(Math.addExact(held.size(), length), tag));
  }

  @Override
  boolean hasBegun() {
    return held.size() > 0;
  }

  @Override
  void update(byte[] input, int offset, int length, byte[] output, int outputOffset) {
    held.add(input, offset, length);
  }

  @Override
  int finish(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    int written = finalLength(length);
    Bytes.checkRoom(output, outputOffset, written);
    if (held.size() > 0) {
      byte[] all = held.followedBy(input, offset, length);
      held.clear();
      try {
        return finish(all, 0, all.length, output, outputOffset);
      } finally {
        Bytes.wipe(all);
      }
    }
    if (setup.encrypts) {
      setup.seal(aadOrNull(), input, offset, length, output, outputOffset);
    } else {
      setup.open(aadOrNull(), input, offset, length, output, outputOffset);
    }
    return written;
  }
}
