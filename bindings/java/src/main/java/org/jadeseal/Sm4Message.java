package org.jadeseal;

import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/** One message on its way through SM4. Input and output may overlap in any way. */
abstract class Sm4Message {
  final Sm4Setup setup;
  final Accumulator aad = new Accumulator();

  Sm4Message(Sm4Setup setup) {
    this.setup = setup;
  }

  /** Exactly how many bytes {@link #update} would write. */
  abstract int updateLength(int length);

  /** How many bytes {@code finish} would write, counting any padding that it then removes. */
  abstract int finalLength(int length);

  /** Whether any of the message has come. */
  abstract boolean hasBegun();

  /** The caller has checked that the output has room. */
  abstract void update(byte[] input, int offset, int length, byte[] output, int outputOffset);

  /** Ends the message and returns the length written. A short buffer changes nothing. */
  abstract int finish(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException;

  final byte[] finish(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    byte[] output = new byte[finalLength(length)];
    int written;
    try {
      written = finish(input, offset, length, output, 0);
    } catch (ShortBufferException e) {
      throw new AssertionError(e);
    }
    if (written == output.length) {
      return output;
    }
    byte[] trimmed = Arrays.copyOf(output, written);
    Bytes.wipe(output);
    return trimmed;
  }

  final void addAad(byte[] data, int offset, int length) {
    if (!setup.mode.isAuthenticated()) {
      throw new UnsupportedOperationException(setup.mode + " takes no additional data");
    }
    if (hasBegun()) {
      throw new IllegalStateException("additional data must come before the message");
    }
    aad.add(data, offset, length);
  }

  /** Null if there is none. */
  final byte[] aadOrNull() {
    return aad.size() == 0 ? null : aad.toArray();
  }
}
