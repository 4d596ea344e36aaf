package org.jadeseal;

/** A hash or MAC of one message after another. Short updates are gathered to save JNI calls. */
final class Hasher {
  /** The native library has the same order. */
  enum Kind {
    SM3(32), HMAC(32), CMAC(16);

    final int length;

    Kind(int length) {
      this.length = length;
    }

    byte[] of(byte[] key, byte[] data, int dataLength) {
      byte[] output = new byte[length];
      Native.core().hashOnce(ordinal(), key, data, dataLength, output);
      return output;
    }
  }

  private final Kind kind;
  private final byte[] pending = new byte[320];
  private int pendingLength;
  /** Null until there is a key, or a message outgrows {@link #pending}. */
  private Handle state;
  /** Whether the state holds part of this message. */
  private boolean flushed;

  Hasher() {
    kind = Kind.SM3;
  }

  Hasher(Kind kind, byte[] key) {
    this.kind = kind;
    start(key);
  }

  Hasher(Hasher other) {
    kind = other.kind;
    flushed = other.flushed;
    if (other.state != null) {
      state = new Handle();
      Native.core().hashCopy(other.state, state);
    }
    update(other.pending, 0, other.pendingLength);
  }

  void update(byte value) {
    if (pendingLength == pending.length) {
      flush();
    }
    pending[pendingLength++] = value;
  }

  void update(byte[] data, int offset, int length) {
    if (length <= pending.length - pendingLength) {
      System.arraycopy(data, offset, pending, pendingLength, length);
      pendingLength += length;
    } else {
      flush();
      Native.core().hashUpdate(state, data, offset, length);
    }
  }

  /** Returns the result and starts the next message. */
  byte[] finish() {
    byte[] output;
    if (state == null) {
      output = kind.of(null, pending, pendingLength);
    } else {
      output = new byte[kind.length];
      Native.core().hashFinish(state, pending, pendingLength, output);
    }
    flushed = false;
    reset();
    return output;
  }

  void reset() {
    if (flushed) {
      Bytes.wipe(finish());
    }
    Bytes.wipe(pending);
    pendingLength = 0;
  }

  private void start(byte[] key) {
    state = new Handle();
    Native.core().hashStart(state, kind.ordinal(), key);
  }

  private void flush() {
    if (state == null) {
      start(null);
    }
    flushed = true;
    if (pendingLength > 0) {
      Native.core().hashUpdate(state, pending, 0, pendingLength);
      pendingLength = 0;
    }
  }
}
