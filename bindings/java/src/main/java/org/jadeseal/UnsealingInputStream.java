package org.jadeseal;

import java.io.IOException;
import java.io.InputStream;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.util.Objects;

/**
 * Reads a sealed file, in constant memory. It gives only authentic data, in order, but the file is
 * known to be whole only once a read returns -1. A wrong key or password, an altered file and a
 * truncated one are each an IOException that says so, from then on at every read.
 */
public final class UnsealingInputStream extends InputStream {
  private final InputStream in;
  private final Handle state = new Handle();
  private final byte[] piece = new byte[16 << 10];
  private byte[] ready = Native.EMPTY;
  private int position;
  private boolean whole;
  private IOException failure;

  /** For a file that is sealed to this SM2 key. */
  public UnsealingInputStream(InputStream in, PrivateKey key) throws InvalidKeyException {
    this.in = Objects.requireNonNull(in);
    UsableKey own = UsableKey.decrypting(Scheme.ANY, key);
    state.companion = own.handle.companion;
    NativePki.core().unsealWithKey(state, own.handle);
  }

  /** For a file that is sealed with this password. */
  public UnsealingInputStream(InputStream in, char[] password) {
    this.in = Objects.requireNonNull(in);
    Bytes.withPassword(password, encoded -> {
      NativePki.core().unsealWithPassword(state, encoded);
      return null;
    });
  }

  @Override
  public int read() throws IOException {
    return refill() ? ready[position++] & 0xff : -1;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    Bytes.checkRange(target, offset, length);
    if (length == 0 || !refill()) {
      return length == 0 ? 0 : -1;
    }
    int count = Math.min(length, available());
    System.arraycopy(ready, position, target, offset, count);
    position += count;
    return count;
  }

  @Override
  public int available() {
    return ready.length - position;
  }

  @Override
  public void close() throws IOException {
    failure = new IOException("the stream is closed");
    replaceReady(Native.EMPTY);
    state.clear();
    in.close();
  }

  /** Returns whether any data is ready. */
  private boolean refill() throws IOException {
    if (failure != null) {
      throw new IOException(failure.getMessage(), failure);
    }
    while (available() == 0 && !whole) {
      int length = in.read(piece);
      try {
        replaceReady(NativePki.core().unseal(state, length < 0 ? null : piece, length));
      } catch (IOException | OutOfMemoryError e) {
        // The piece is gone, so going on could skip data.
        failure = new IOException(e.getMessage(), e);
        throw e;
      }
      whole = length < 0;
    }
    return available() > 0;
  }

  private void replaceReady(byte[] next) {
    Bytes.wipe(ready);
    ready = next;
    position = 0;
  }
}
