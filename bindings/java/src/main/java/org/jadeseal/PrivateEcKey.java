package org.jadeseal;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECParameterSpec;

/** A private number that is known to be in range, with its public key. */
final class PrivateEcKey implements ECPrivateKey {
  private static final long serialVersionUID = 1L;
  /** A sound source gives a number out of range once in 2^32 draws. */
  private static final int MAX_DRAWS = 32;

  final transient Handle handle;
  final transient PublicEcKey publicKey;
  private transient volatile boolean destroyed;

  /** A native method that puts a key in a handle and fills in its point. */
  interface Source<E extends Exception> {
    void fill(Handle handle, byte[] point) throws E;
  }

  PrivateEcKey(Handle handle, byte[] point) {
    this.handle = handle;
    this.publicKey = new PublicEcKey(point);
  }

  static <E extends Exception> PrivateEcKey make(Source<E> source) throws E {
    Handle handle = new Handle();
    byte[] point = new byte[PublicEcKey.POINT_LENGTH];
    source.fill(handle, point);
    return new PrivateEcKey(handle, point);
  }

  static KeyPair generate(Curve curve, SecureRandom random) {
    for (int draw = 1; ; draw++) {
      byte[] number = new byte[32];
      random.nextBytes(number);
      try {
        return consume(curve, number).pair();
      } catch (InvalidKeyException e) {
        if (draw == MAX_DRAWS) {
          throw new ProviderException("the random source gives only unusable values", e);
        }
      }
    }
  }

  static PrivateEcKey of(BigInteger s, ECParameterSpec parameters) throws InvalidKeyException {
    Curve curve = Curve.require(parameters);
    byte[] number = new byte[32];
    Bytes.putNumber(s, number, 0);
    return consume(curve, number);
  }

  static PrivateEcKey of(Curve curve, byte[] number) throws InvalidKeyException {
    return make((key, point) ->
        Native.core().privateFromNumber(curve.number(), number, key, point));
  }

  private static PrivateEcKey consume(Curve curve, byte[] number) throws InvalidKeyException {
    try {
      return of(curve, number);
    } finally {
      Bytes.wipe(number);
    }
  }

  static PrivateEcKey decode(byte[] pkcs8) throws InvalidKeyException {
    return make((key, point) -> Native.core().readPkcs8(pkcs8, key, point));
  }

  static PrivateEcKey read(byte[] saved, Curve curve, byte[] password) throws InvalidKeyException {
    return make((key, point) ->
        Native.core().readPrivate(saved, curve.number(), password, key, point));
  }

  /** Takes any provider's key, if it reveals its number. */
  static PrivateEcKey from(Key key) throws InvalidKeyException {
    if (key instanceof PrivateKey && ((PrivateKey) key).isDestroyed()) {
      throw new InvalidKeyException(Bytes.DESTROYED);
    }
    if (key instanceof PrivateEcKey) {
      return (PrivateEcKey) key;
    }
    if (key instanceof ECPrivateKey) {
      return of(((ECPrivateKey) key).getS(), ((ECPrivateKey) key).getParams());
    }
    if (key instanceof PrivateKey && "PKCS#8".equals(key.getFormat())) {
      return decode(key.getEncoded());
    }
    throw new InvalidKeyException("an EC private key that reveals its number is needed");
  }

  Curve curve() {
    return publicKey.curve();
  }

  KeyPair pair() {
    return new KeyPair(publicKey, this);
  }

  byte[] write(int format) {
    return Native.core().writePrivate(handle, format);
  }

  /** Wipes the number, as soon as any call that is using it has returned. */
  @Override
  public void destroy() {
    destroyed = true;
    handle.clear();
  }

  @Override
  public boolean isDestroyed() {
    return destroyed;
  }

  @Override
  public BigInteger getS() {
    byte[] number = write(Native.RAW);
    BigInteger s = new BigInteger(1, number);
    Bytes.wipe(number);
    return s;
  }

  @Override
  public ECParameterSpec getParams() {
    return curve().parameters();
  }

  @Override
  public String getAlgorithm() {
    return "EC";
  }

  @Override
  public String getFormat() {
    return "PKCS#8";
  }

  @Override
  public byte[] getEncoded() {
    return write(Native.DER);
  }

  /** The public key determines the private one, so no secret is compared or hashed. */
  @Override
  public boolean equals(Object other) {
    return other instanceof PrivateEcKey && publicKey.equals(((PrivateEcKey) other).publicKey);
  }

  @Override
  public int hashCode() {
    return publicKey.hashCode();
  }

  @Override
  public String toString() {
    return "private key of " + publicKey;
  }

  private Object writeReplace() {
    return new SerializedKey(true, getEncoded());
  }

  private void readObject(ObjectInputStream stream) throws InvalidObjectException {
    throw new InvalidObjectException("a key is serialised as its encoding");
  }
}
