package org.jadeseal;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.function.Function;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;

/** A cipher that gives nothing before doFinal, and has no padding. */
abstract class WholeMessageCipher extends BaseCipher {
  final Accumulator held = new Accumulator();

  abstract byte[] process(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException;

  /** The limit on the input, which is checked before any of it is copied. */
  abstract Limit limit();

  @Override
  protected final void engineSetPadding(String name) throws NoSuchPaddingException {
    if (!name.equalsIgnoreCase("NoPadding")) {
      throw new NoSuchPaddingException("this cipher takes only NoPadding");
    }
  }

  @Override
  protected final int engineGetBlockSize() {
    return 0;
  }

  @Override
  final int updateLength(int length) {
    return 0;
  }

  @Override
  protected final AlgorithmParameters engineGetParameters() {
    return null;
  }

  @Override
  protected final void engineInit(
      int operation, Key key, AlgorithmParameters parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (parameters != null) {
      throw new InvalidAlgorithmParameterException("this cipher takes no AlgorithmParameters");
    }
    engineInit(operation, key, (AlgorithmParameterSpec) null, random);
  }

  @Override
  final <E extends Exception> void admit(int length, Function<String, E> refusal) throws E {
    limit().check((long) held.size() + length, refusal);
  }

  @Override
  protected final byte[] engineUpdate(byte[] input, int offset, int length) {
    admit(length, IllegalStateException::new);
    held.add(input, offset, length);
    return Native.EMPTY;
  }

  @Override
  protected final int engineUpdate(
      byte[] input, int offset, int length, byte[] output, int outputOffset) {
    return engineUpdate(input, offset, length).length;
  }

  @Override
  protected final byte[] engineDoFinal(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    try {
      return result(Bytes.orEmpty(input), offset, length);
    } finally {
      held.clear();
    }
  }

  @Override
  protected final int engineDoFinal(
      byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    byte[] result = Native.EMPTY;
    // Only the result shows its length, so keep what a retry with more room would need.
    boolean mayRetry = false;
    try {
      result = result(Bytes.orEmpty(input), offset, length);
      mayRetry = true;
      Bytes.checkRoom(output, outputOffset, result.length);
      mayRetry = false;
      System.arraycopy(result, 0, output, outputOffset, result.length);
      return result.length;
    } finally {
      Bytes.wipe(result);
      if (!mayRetry) {
        held.clear();
      }
    }
  }

  private byte[] result(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    admit(length, IllegalBlockSizeException::new);
    if (held.size() == 0) {
      return process(input, offset, length);
    }
    byte[] all = held.followedBy(input, offset, length);
    try {
      return process(all, 0, all.length);
    } finally {
      Bytes.wipe(all);
    }
  }
}
