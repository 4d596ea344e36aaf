package org.jadeseal;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.cert.Certificate;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import javax.crypto.IllegalBlockSizeException;

/** A point that is known to lie on its curve. */
final class PublicEcKey implements ECPublicKey {
  static final int POINT_LENGTH = 66;

  private static final long serialVersionUID = 1L;
  private static final int TABLE_SIZE = 86 << 10;

  /** As {@link Native} defines it. */
  final transient byte[] point;
  /** Null unless the key is prepared. */
  final transient Handle table;
  /** The collector does not see a table's size, and would let dead ones pile up. */
  private final transient byte[] ballast;
  private transient volatile byte[] defaultIdentityHash;
  private transient int hash;

  PublicEcKey(byte[] point) {
    this(point, null);
  }

  private PublicEcKey(byte[] point, Handle table) {
    this.point = point;
    this.table = table;
    this.ballast = table == null ? null : new byte[TABLE_SIZE];
  }

  static PublicEcKey of(ECPoint w, ECParameterSpec parameters) throws InvalidKeyException {
    Curve curve = Curve.require(parameters);
    byte[] coordinates = new byte[64];
    Bytes.putNumber(w.getAffineX(), coordinates, 0);
    Bytes.putNumber(w.getAffineY(), coordinates, 32);
    return new PublicEcKey(Native.core().decodePoint(curve.number(), coordinates));
  }

  static byte[][] points(Collection<? extends PublicKey> keys) throws InvalidKeyException {
    List<byte[]> points = new ArrayList<>();
    for (PublicKey key : keys) {
      points.add(from(key).point);
    }
    return points.toArray(new byte[0][]);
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

  /** Whether the certificate is for this point, however it spells the curve. */
  boolean isIn(Certificate certificate) {
    try {
      return Arrays.equals(point, from(certificate.getPublicKey()).point);
    } catch (InvalidKeyException e) {
      return false;
    }
  }

  PublicEcKey prepared() {
    if (table != null) {
      return this;
    }
    Handle made = new Handle();
    Native.core().prepare(point, made);
    return new PublicEcKey(point, made);
  }

  boolean verify(byte[] digest, byte[] signature) throws SignatureException {
    return Native.core().verify(point, table, null, SignatureOptions.PREHASHED, digest, signature);
  }

  byte[] encrypt(byte[] message, int offset, int length, Sm2.Layout layout)
      throws IllegalBlockSizeException {
    return Native.core().encrypt(point, table, message, offset, length, layout.number());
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
    return Native.core().writePublic(point, Native.DER);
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
