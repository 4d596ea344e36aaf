package org.jadeseal;

import java.util.Objects;

/** SM3 or HMAC-SM3 of one message after another. Short updates are gathered to save JNI calls. */
final class Hasher {
  private static volatile byte[] unkeyed;

  private final byte[] initial;
  private final byte[] pending = new byte[320];
  private int pendingLength;
  /** Null until the message outgrows {@link #pending}. */
  private byte[] state;

  Hasher() {
    if (unkeyed == null) {
      unkeyed = Native.core().hashStart(null);
    }
    initial = unkeyed;
  }

  Hasher(byte[] hmacKey) {
    initial = Native.core().hashStart(Objects.requireNonNull(hmacKey));
  }

  Hasher(Hasher other) {
    initial = other.initial;
    state = other.state == null ? null : other.state.clone();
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

  /** Returns the digest and starts the next message. */
  byte[] finish() {
    byte[] digest =
        Native.core().hashFinish(state == null ? initial : state, pending, pendingLength);
    reset();
    return digest;
  }

  void reset() {
    Bytes.wipe(pending);
    pendingLength = 0;
    state = null;
  }

  private void flush() {
    if (state == null) {
      state = initial.clone();
    }
    if (pendingLength > 0) {
      Native.core().hashUpdate(state, pending, 0, pendingLength);
      pendingLength = 0;
    }
  }
}
