package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.spec.IvParameterSpec;

/** Cipher {@code SM4WRAP}: the key wrap of RFC 3394. */
final class Sm4WrapCipher extends WholeMessageCipher {
  private static final int CHECK_LENGTH = 8;

  private boolean wraps;
  private byte[] key;
  /** Null for the standard's. */
  private byte[] iv;

  @Override
  protected void engineSetMode(String name) throws NoSuchAlgorithmException {
    throw new NoSuchAlgorithmException("SM4WRAP has no modes");
  }

  @Override
  protected int engineGetKeySize(Key anyKey) throws InvalidKeyException {
    return 8 * Bytes.ofSecretKey(anyKey).length;
  }

  @Override
  int finalLength(int length) {
    int change = wraps ? CHECK_LENGTH : -CHECK_LENGTH;
    return Math.max(0, Math.addExact(Math.addExact(held.size(), length), change));
  }

  @Override
  protected byte[] engineGetIV() {
    return iv == null ? null : iv.clone();
  }

  @Override
  protected void engineInit(
      int operation, Key anyKey, AlgorithmParameterSpec spec, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    byte[] given = spec instanceof IvParameterSpec ? ((IvParameterSpec) spec).getIV() : null;
    if (spec != null && (given == null || given.length != CHECK_LENGTH)) {
      throw new InvalidAlgorithmParameterException("SM4WRAP takes an IV of 8 bytes, or none");
    }
    key = Sm4Setup.checkKey(Bytes.ofSecretKey(anyKey));
    iv = given;
    wraps = encrypts(operation);
    held.clear();
  }

  @Override
  Limit limit() {
    return Limit.FILE;
  }

  @Override
  byte[] process(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    return wraps ? Native.core().wrap(key, iv, input, offset, length)
        : Native.core().unwrap(key, iv, input, offset, length);
  }
}
