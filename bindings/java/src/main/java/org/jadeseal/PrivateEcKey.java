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

  /** As {@link Native} defines it. */
  final transient byte[] key;
  final transient PublicEcKey publicKey;
  private transient volatile byte[] signer;

  PrivateEcKey(byte[] key) {
    this.key = key;
    this.publicKey = new PublicEcKey(Native.core().publicPoint(key));
  }

  static KeyPair generate(Curve curve, SecureRandom random) {
    for (int draw = 1; ; draw++) {
      byte[] number = new byte[32];
      random.nextBytes(number);
      try {
        PrivateEcKey key = consume(curve, number);
        return new KeyPair(key.publicKey, key);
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

  private static PrivateEcKey consume(Curve curve, byte[] number) throws InvalidKeyException {
    try {
      return new PrivateEcKey(Native.core().privateFromNumber(curve.ordinal(), number));
    } finally {
      Bytes.wipe(number);
    }
  }

  static PrivateEcKey decode(byte[] pkcs8) throws InvalidKeyException {
    return new PrivateEcKey(Native.core().readPkcs8(pkcs8));
  }

  /** Takes any provider's key, if it reveals its number. */
  static PrivateEcKey from(Key key) throws InvalidKeyException {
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

  byte[] sign(byte[] digest) {
    if (signer == null) {
      signer = Native.core().signer(key);
    }
    return Native.core().sign(signer, digest);
  }

  @Override
  public BigInteger getS() {
    byte[] number = Native.core().privateNumber(key);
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
    return Native.core().writePrivate(key, false);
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
