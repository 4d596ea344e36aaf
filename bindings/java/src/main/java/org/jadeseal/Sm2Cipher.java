package org.jadeseal;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;

/** Cipher {@code SM2}. Its mode chooses the layout that it writes; it reads them all. */
final class Sm2Cipher extends BaseCipher {
  /** 04, x, y and C3. */
  private static final int OVERHEAD = 97;
  /** Two headers of 6 bytes, two INTEGERs of 35, and C3 in 34. */
  private static final int MOST_DER_OVERHEAD = 116;
  /** A compressed C1, and C3. */
  private static final int LEAST_OVERHEAD = 65;

  private final Accumulator held = new Accumulator();
  private Sm2.Layout layout = Sm2.Layout.C1C2C3;
  private PublicEcKey recipient;
  private PrivateEcKey key;

  @Override
  protected void engineSetMode(String name) throws NoSuchAlgorithmException {
    if (name.equalsIgnoreCase("C1C3C2")) {
      layout = Sm2.Layout.C1C3C2;
    } else if (name.equalsIgnoreCase("DER")) {
      layout = Sm2.Layout.DER;
    } else if (!name.equalsIgnoreCase("C1C2C3") && !name.equalsIgnoreCase("NONE")) {
      throw new NoSuchAlgorithmException("SM2's modes are C1C2C3 (or NONE), C1C3C2 and DER");
    }
  }

  @Override
  protected void engineSetPadding(String name) throws NoSuchPaddingException {
    if (!name.equalsIgnoreCase("NoPadding")) {
      throw new NoSuchPaddingException("SM2 takes only NoPadding");
    }
  }

  @Override
  protected int engineGetBlockSize() {
    return 0;
  }

  @Override
  protected int engineGetKeySize(Key anyKey) {
    return 256;
  }

  @Override
  int updateLength(int length) {
    return 0;
  }

  @Override
  int finalLength(int length) {
    int total = Math.addExact(held.size(), length);
    if (key != null) {
      return Math.max(0, total - LEAST_OVERHEAD);
    }
    return Math.addExact(total, layout == Sm2.Layout.DER ? MOST_DER_OVERHEAD : OVERHEAD);
  }

  @Override
  protected byte[] engineGetIV() {
    return null;
  }

  @Override
  protected AlgorithmParameters engineGetParameters() {
    return null;
  }

  @Override
  protected void engineInit(
      int operation, Key anyKey, AlgorithmParameterSpec spec, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    start(operation, anyKey, spec);
  }

  @Override
  protected void engineInit(
      int operation, Key anyKey, AlgorithmParameters parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    start(operation, anyKey, parameters);
  }

  private void start(int operation, Key anyKey, Object parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (parameters != null) {
      throw new InvalidAlgorithmParameterException("SM2 encryption takes no parameters");
    }
    recipient = encrypts(operation) ? Scheme.SM2.publicKey(anyKey) : null;
    key = encrypts(operation) ? null : Scheme.SM2.privateKey(anyKey);
    held.clear();
  }

  @Override
  protected byte[] engineUpdate(byte[] input, int offset, int length) {
    held.add(input, offset, length);
    return Native.EMPTY;
  }

  @Override
  protected int engineUpdate(
      byte[] input, int offset, int length, byte[] output, int outputOffset) {
    held.add(input, offset, length);
    return 0;
  }

  @Override
  protected byte[] engineDoFinal(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    byte[] all = held.followedBy(orEmpty(input), offset, length);
    held.clear();
    try {
      return key == null ? Native.core().encrypt(recipient.point, all, layout.ordinal())
          : Native.core().decrypt(key.key, all, layout.ordinal());
    } finally {
      Bytes.wipe(all);
    }
  }

  @Override
  protected int engineDoFinal(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    // Only the result shows its length, so keep what a retry with more room would need.
    byte[] earlier = held.toArray();
    byte[] result = Native.EMPTY;
    try {
      result = engineDoFinal(input, offset, length);
      Bytes.checkRoom(output, outputOffset, result.length);
      System.arraycopy(result, 0, output, outputOffset, result.length);
      return result.length;
    } catch (ShortBufferException e) {
      held.add(earlier, 0, earlier.length);
      throw e;
    } finally {
      Bytes.wipe(earlier);
      Bytes.wipe(result);
    }
  }
}
