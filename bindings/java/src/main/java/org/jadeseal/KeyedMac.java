package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.MacSpi;

/** Macs {@code HmacSM3} and {@code SM4-CMAC}. */
final class KeyedMac extends MacSpi implements Cloneable {
  private final Hasher.Kind kind;
  /** Null until there is a key. */
  private Hasher hasher;

  KeyedMac(Hasher.Kind kind) {
    this.kind = kind;
  }

  @Override
  protected int engineGetMacLength() {
    return kind.length;
  }

  @Override
  protected void engineInit(Key key, AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (spec != null) {
      throw new InvalidAlgorithmParameterException(kind + " takes no parameters");
    }
    byte[] bytes = Bytes.ofSecretKey(key);
    hasher = new Hasher(kind, kind == Hasher.Kind.CMAC ? Sm4Setup.checkKey(bytes) : bytes);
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
    KeyedMac copy = new KeyedMac(kind);
    copy.hasher = hasher == null ? null : new Hasher(hasher);
    return copy;
  }
}
