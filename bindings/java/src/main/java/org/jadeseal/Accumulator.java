package org.jadeseal;

import java.util.Arrays;

/** Bytes gathered for an operation that needs all of them at once. It wipes what it discards. */
final class Accumulator {
  private byte[] bytes = Native.EMPTY;
  private int size;

  void add(byte[] data, int offset, int length) {
    if (length == 0) {
      return;
    }
    int needed = Math.addExact(size, length);
    if (needed > bytes.length) {
      byte[] grown = Arrays.copyOf(bytes, Math.max(needed, 2 * bytes.length));
      Bytes.wipe(bytes);
      bytes = grown;
    }
    System.arraycopy(data, offset, bytes, size, length);
    size = needed;
  }

  int size() {
    return size;
  }

  byte[] toArray() {
    return followedBy(Native.EMPTY, 0, 0);
  }

  void copyTo(byte[] target, int offset) {
    System.arraycopy(bytes, 0, target, offset, size);
  }

  /** A copy of the contents and then the data, which is not added. */
  byte[] followedBy(byte[] data, int offset, int length) {
    byte[] all = new byte[Math.addExact(size, length)];
    copyTo(all, 0);
    System.arraycopy(data, offset, all, size, length);
    return all;
  }

  void clear() {
    Bytes.wipe(bytes);
    bytes = Native.EMPTY;
    size = 0;
  }
}
