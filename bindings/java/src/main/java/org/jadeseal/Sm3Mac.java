package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.MacSpi;

/** Mac {@code HmacSM3}. */
final class Sm3Mac extends MacSpi implements Cloneable {
  /** Null until there is a key. */
  private Hasher hasher;

  @Override
  protected int engineGetMacLength() {
    return 32;
  }

  @Override
  protected void engineInit(Key key, AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (spec != null) {
      throw new InvalidAlgorithmParameterException("HMAC takes no parameters");
    }
    hasher = new Hasher(Bytes.ofSecretKey(key));
  }

  @Override
  protected void engineUpdate(byte value) {
    hasher.update(value);
  }

  @Override
  protected void engineUpdate(byte[] data, int offset, int length) {
    hasher.update(data, offset, length);
  }

  @Override
  protected byte[] engineDoFinal() {
    return hasher.finish();
  }

  @Override
  protected void engineReset() {
    if (hasher != null) {
      hasher.reset();
    }
  }

  @Override
  public Object clone() {
    Sm3Mac copy = new Sm3Mac();
    copy.hasher = hasher == null ? null : new Hasher(hasher);
    return copy;
  }
}
