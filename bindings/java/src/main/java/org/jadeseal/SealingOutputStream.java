package org.jadeseal;

import java.io.IOException;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.util.Objects;

/**
 * Writes a sealed file of any size, in constant memory. The command line's {@code unseal} opens it.
 *
 * <p>Closing writes the last chunk, which marks the file as whole. If the data could not all be
 * written, call {@link #abort} first. Flushing cannot send part of a chunk of 64 KiB.
 */
public final class SealingOutputStream extends OutputStream {
  private static final int PIECE = 64 << 10;

  private final OutputStream out;
  private final Handle state;
  private boolean ended;

  /** Starts a file. */
  public SealingOutputStream(OutputStream out, SealOptions options)
      throws GeneralSecurityException {
    this.out = Objects.requireNonNull(out);
    state = options.start();
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] data, int offset, int length) throws IOException {
    Bytes.checkRange(data, offset, length);
    if (ended) {
      throw new IOException("the sealed file is closed or aborted, or an earlier write failed");
    }
    // If this write fails, closing must not mark the file as whole.
    ended = true;
    for (int left = length; left > 0; left -= PIECE) {
      out.write(NativePki.core().seal(state, data, offset + length - left, Math.min(left, PIECE)));
    }
    ended = false;
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  /** Gives the file up: closing will not complete it, and it will not open. */
  public void abort() {
    ended = true;
    state.clear();
  }

  /** Completes the file unless it was aborted or a write failed, and closes the stream below. */
  @Override
  public void close() throws IOException {
    try (OutputStream below = out) {
      if (!ended) {
        below.write(NativePki.core().seal(state, null, 0, 0));
      }
    } finally {
      abort();
    }
  }
}
