package org.jadeseal;

import java.security.DigestException;
import java.security.MessageDigestSpi;

/** MessageDigest {@code SM3}. */
final class Sm3Digest extends MessageDigestSpi implements Cloneable {
  private Hasher hasher = new Hasher();

  @Override
  protected int engineGetDigestLength() {
    return 32;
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
  protected byte[] engineDigest() {
    return hasher.finish();
  }

  /** The inherited method would lose the message before it found the buffer too short. */
  @Override
  protected int engineDigest(byte[] output, int offset, int length)
      throws DigestException {
    if (length < 32) {
      throw new DigestException("the output needs 32 bytes and has " + length);
    }
    return super.engineDigest(output, offset, length);
  }

  @Override
  protected void engineReset() {
    hasher.reset();
  }

  /** Not a field-by-field copy, which would share the superclass's scratch array. */
  @Override
  public Object clone() {
    Sm3Digest copy = new Sm3Digest();
    copy.hasher = new Hasher(hasher);
    return copy;
  }
}
