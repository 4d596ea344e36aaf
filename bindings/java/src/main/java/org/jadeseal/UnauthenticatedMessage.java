package org.jadeseal;

import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/** ECB, CBC, CTR, CFB or OFB. As in Bouncy Castle, the last three also pad if asked to. */
final class UnauthenticatedMessage extends Sm4Message {
  private final boolean padded;
  private final boolean wholeBlocks;
  private final byte[] fullIv;
  /** Less than a block, or up to one block that may be padding. */
  private final Accumulator held = new Accumulator();
  /** Null until an update gives output, since a whole message needs none. */
  private Handle state;
  /** The bytes left before the counter after a short IV would carry into it. */
  private long capacity = Long.MAX_VALUE;

  UnauthenticatedMessage(Sm4Setup setup) {
    super(setup);
    padded = setup.padding != Padding.NONE;
    wholeBlocks = padded || setup.mode == Sm4Mode.ECB || setup.mode == Sm4Mode.CBC;
    fullIv = setup.mode == Sm4Mode.CTR ? Sm4Setup.counterBlock(setup.iv) : setup.iv;
    if (setup.mode == Sm4Mode.CTR && setup.iv.length > 8 && setup.iv.length < 16) {
      capacity = 16L << 8 * (16 - setup.iv.length);
    }
  }

  @Override
  int updateLength(int length) {
    int total = Math.addExact(held.size(), length);
    int reserve = padded && !setup.encrypts ? 1 : 0;
    return wholeBlocks ? (total - reserve) / 16 * 16 : total;
  }

  @Override
  int finalLength(int length) {
    int total = Math.addExact(held.size(), length);
    return padded && setup.encrypts ? Math.addExact(total, 16) / 16 * 16 : total;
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
    if (state == null && ready > 0) {
      state = new Handle();
      Native.core().sm4Start(
          state, setup.mode.number, setup.mode.isBytewise(), setup.encrypts, setup.key, fullIv);
    }
    if (held.size() == 0) {
      held.add(input, offset + ready, length - ready);
      apply(true, input, offset, ready, output, outputOffset);
    } else {
      byte[] all = held.followedBy(input, offset, length);
      held.clear();
      held.add(all, ready, all.length - ready);
      apply(true, all, 0, ready, output, outputOffset);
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
    if (padded && !setup.encrypts) {
      total = unpad(held.followedBy(input, offset, length), output, outputOffset);
    } else if (total == length) {
      Bytes.checkRoom(output, outputOffset, total);
      apply(false, input, offset, length, output, outputOffset);
    } else {
      Bytes.checkRoom(output, outputOffset, total);
      System.arraycopy(input, offset, output, outputOffset + held.size(), length);
      held.copyTo(output, outputOffset);
      setup.padding.fill(output, outputOffset + held.size() + length, outputOffset + total);
      apply(false, output, outputOffset, total, output, outputOffset);
    }
    held.clear();
    if (state != null) {
      state.clear();
    }
    return total;
  }

  /** Leaves the state as it was, since only the result shows whether the output has room. */
  private int unpad(byte[] data, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    if (data.length == 0) {
      throw new IllegalBlockSizeException("a padded ciphertext has at least one block");
    }
    try {
      apply(false, data, 0, data.length, data, 0);
      int length = setup.padding.unpaddedLength(data);
      Bytes.checkRoom(output, outputOffset, length);
      System.arraycopy(data, 0, output, outputOffset, length);
      return length;
    } finally {
      Bytes.wipe(data);
    }
  }

  private void apply(
      boolean advance, byte[] input, int offset, int length, byte[] output, int outputOffset) {
    if (Bytes.overtakes(input, offset, length, output, outputOffset)) {
      System.arraycopy(input, offset, output, outputOffset, length);
      apply(advance, output, outputOffset, length, output, outputOffset);
    } else if (length > 0 && state != null) {
      Native.core().sm4Apply(state, advance, input, offset, length, output, outputOffset);
    } else if (length > 0) {
      Native.core().sm4Once(setup.mode.number, setup.mode.isBytewise(), setup.encrypts, setup.key,
          fullIv, input, offset, length, output, outputOffset);
    }
  }

  private void checkCapacity(int length) {
    if (length > capacity) {
      throw new IllegalStateException(
          "the message is too long for the counter after an IV of " + setup.iv.length + " bytes");
    }
  }
}
