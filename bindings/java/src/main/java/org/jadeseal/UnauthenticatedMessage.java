package org.jadeseal;

import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/** ECB, CBC, CTR, CFB or OFB. As in Bouncy Castle, the last three also pad if asked to. */
final class UnauthenticatedMessage extends Sm4Message {
  private final byte[] state;
  private final boolean wholeBlocks;
  /** Less than a block, or up to one block that may be padding. */
  private final Accumulator held = new Accumulator();
  /** The bytes left before the counter after a short IV would carry into it. */
  private long capacity = Long.MAX_VALUE;

  UnauthenticatedMessage(Sm4Setup setup) {
    super(setup);
    state = setup.nativeState(Native.EMPTY);
    wholeBlocks = setup.padded || setup.mode == Sm4Mode.ECB || setup.mode == Sm4Mode.CBC;
    if (setup.mode == Sm4Mode.CTR && setup.iv.length > 8 && setup.iv.length < 16) {
      capacity = 16L << 8 * (16 - setup.iv.length);
    }
  }

  @Override
  int updateLength(int length) {
    int total = Math.addExact(held.size(), length);
    int reserve = setup.padded && !setup.encrypts ? 1 : 0;
    return wholeBlocks ? (total - reserve) / 16 * 16 : total;
  }

  @Override
  int finalLength(int length) {
    int total = Math.addExact(held.size(), length);
    return setup.padded && setup.encrypts ? Math.addExact(total, 16) / 16 * 16 : total;
  }

  @Override
  boolean hasBegun() {
    return true;
  }

  @Override
  void update(byte[] input, int offset, int length, byte[] output, int outputOffset) {
    int ready = updateLength(length);
    checkCapacity(ready);
    capacity -= ready;
    if (held.size() == 0) {
      held.add(input, offset + ready, length - ready);
      apply(state, input, offset, ready, output, outputOffset);
    } else {
      byte[] all = held.followedBy(input, offset, length);
      held.clear();
      held.add(all, ready, all.length - ready);
      apply(state, all, 0, ready, output, outputOffset);
      Bytes.wipe(all);
    }
  }

  @Override
  int finish(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    int total = finalLength(length);
    if (wholeBlocks && total % 16 != 0) {
      throw new IllegalBlockSizeException("the data does not fill whole blocks of 16 bytes");
    }
    checkCapacity(total);
    if (setup.padded && !setup.encrypts) {
      return unpad(held.followedBy(input, offset, length), output, outputOffset);
    }
    Bytes.checkRoom(output, outputOffset, total);
    int ready = updateLength(length);
    update(input, offset, length, output, outputOffset);
    if (setup.padded) {
      byte[] padding = new byte[16 - held.size()];
      Arrays.fill(padding, (byte) padding.length);
      update(padding, 0, padding.length, output, outputOffset + ready);
    }
    return total;
  }

  /** Decrypts with a copy of the state, since only the result shows whether the output has room. */
  private int unpad(byte[] data, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    if (data.length == 0) {
      throw new IllegalBlockSizeException("a padded ciphertext has at least one block");
    }
    try {
      apply(state.clone(), data, 0, data.length, data, 0);
      int length = Native.core().unpaddedLength(data);
      Bytes.checkRoom(output, outputOffset, length);
      System.arraycopy(data, 0, output, outputOffset, length);
      return length;
    } finally {
      Bytes.wipe(data);
    }
  }

  private void checkCapacity(int length) {
    if (length > capacity) {
      throw new IllegalStateException(
          "the message is too long for the counter after an IV of " + setup.iv.length + " bytes");
    }
  }
}
