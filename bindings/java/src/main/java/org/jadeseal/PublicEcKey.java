package org.jadeseal;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;

/** A point that is known to lie on its curve. */
final class PublicEcKey implements ECPublicKey {
  private static final long serialVersionUID = 1L;

  /** As {@link Native} defines it. */
  final transient byte[] point;
  private transient volatile byte[] defaultIdentityHash;
  private transient int hash;

  PublicEcKey(byte[] point) {
    this.point = point;
  }

  static PublicEcKey of(ECPoint w, ECParameterSpec parameters) throws InvalidKeyException {
    byte[] point = new byte[66];
    point[0] = (byte) Curve.require(parameters).ordinal();
    point[1] = 4;
    Bytes.putNumber(w.getAffineX(), point, 2);
    Bytes.putNumber(w.getAffineY(), point, 34);
    Native.core().checkPoint(point);
    return new PublicEcKey(point);
  }

  static PublicEcKey decode(byte[] spki) throws InvalidKeyException {
    return new PublicEcKey(Native.core().readSpki(spki));
  }

  /** Takes any provider's key. */
  static PublicEcKey from(Key key) throws InvalidKeyException {
    if (key instanceof PublicEcKey) {
      return (PublicEcKey) key;
    }
    if (key instanceof ECPublicKey) {
      return of(((ECPublicKey) key).getW(), ((ECPublicKey) key).getParams());
    }
    if (key instanceof PublicKey && "X.509".equals(key.getFormat())) {
      return decode(key.getEncoded());
    }
    throw new InvalidKeyException("an elliptic-curve public key is needed");
  }

  Curve curve() {
    return Curve.ofPoint(point);
  }

  /** SM2's Z, which the caller must not change. */
  byte[] identityHash(byte[] id) {
    if (!Arrays.equals(id, SM2ParameterSpec.DEFAULT_ID)) {
      return Native.core().identityHash(point, id);
    }
    if (defaultIdentityHash == null) {
      defaultIdentityHash = Native.core().identityHash(point, id);
    }
    return defaultIdentityHash;
  }

  @Override
  public ECPoint getW() {
    return new ECPoint(Bytes.number(point, 2), Bytes.number(point, 34));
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
    return "X.509";
  }

  @Override
  public byte[] getEncoded() {
    return Native.core().writePublic(point, false);
  }

  /** Compares encodings with another provider's key, as the JDK's keys do. */
  @Override
  public boolean equals(Object other) {
    return other instanceof PublicKey && Arrays.equals(getEncoded(), ((Key) other).getEncoded());
  }

  /** That of the JDK's equal key, whose formula differs between its versions. */
  @Override
  public int hashCode() {
    if (hash == 0) {
      byte[] encoded = getEncoded();
      try {
        hash = curve() == Curve.SM2 ? Arrays.hashCode(encoded) : KeyFactory
            .getInstance("EC", "SunEC").generatePublic(new X509EncodedKeySpec(encoded)).hashCode();
      } catch (GeneralSecurityException e) {
        hash = Arrays.hashCode(encoded);
      }
    }
    return hash;
  }

  @Override
  public String toString() {
    return curve().standardName() + " public key " + Bytes.hex(point, 1, 65);
  }

  private Object writeReplace() {
    return new SerializedKey(false, getEncoded());
  }

  private void readObject(ObjectInputStream stream) throws InvalidObjectException {
    throw new InvalidObjectException("a key is serialised as its encoding");
  }
}
