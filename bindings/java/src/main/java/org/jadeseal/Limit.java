package org.jadeseal;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Function;

/** The core's limits, for input that Java gathers. The native library has the same order. */
enum Limit {
  PLAINTEXT, CIPHERTEXT, FILE, MESSAGE;

  /** Refuses a size past the limit with the given kind of exception. */
  <E extends Exception> void check(long size, Function<String, E> refusal) throws E {
    try {
      Native.core().checkSize(ordinal(), size);
    } catch (IllegalArgumentException e) {
      throw refusal.apply(e.getMessage());
    }
  }

  /** Reads all that is left in a stream, and stops as soon as that is too much. */
  byte[] readAll(InputStream in) throws IOException {
    Accumulator all = new Accumulator();
    byte[] piece = new byte[8192];
    try {
      for (int length = in.read(piece); length >= 0; length = in.read(piece)) {
        check((long) all.size() + length, IOException::new);
        all.add(piece, 0, length);
      }
      return all.toArray();
    } finally {
      all.clear();
      Bytes.wipe(piece);
    }
  }
}
