package org.jadeseal;

import java.security.MessageDigest;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** A SecretKeySpec whose {@code destroy} works. The superclass never sees the real bytes. */
final class DestroyableSecretKey extends SecretKeySpec {
  private static final long serialVersionUID = 1L;

  /** Null once destroyed. */
  private transient byte[] bytes;

  /** Keeps the array. */
  DestroyableSecretKey(byte[] bytes, String algorithm) {
    super(new byte[1], algorithm);
    this.bytes = bytes;
  }

  @Override
  public synchronized byte[] getEncoded() {
    if (bytes == null) {
      throw new IllegalStateException(Bytes.DESTROYED);
    }
    return bytes.clone();
  }

  @Override
  public synchronized void destroy() {
    if (bytes != null) {
      Bytes.wipe(bytes);
      bytes = null;
    }
  }

  @Override
  public synchronized boolean isDestroyed() {
    return bytes == null;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof SecretKey) || isDestroyed() || ((SecretKey) other).isDestroyed()) {
      return other == this;
    }
    SecretKey key = (SecretKey) other;
    byte[] own = getEncoded();
    boolean same = MessageDigest.isEqual(own, key.getEncoded());
    Bytes.wipe(own);
    return same && getAlgorithm().equalsIgnoreCase(key.getAlgorithm());
  }

  /** That of an equal SecretKeySpec, whose formula differs between JDKs. */
  @Override
  public synchronized int hashCode() {
    return bytes == null ? 0 : new SecretKeySpec(bytes, getAlgorithm()).hashCode();
  }

  private Object writeReplace() {
    return new SecretKeySpec(getEncoded(), getAlgorithm());
  }
}
