package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECFieldFp;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.EllipticCurve;
import java.util.Arrays;

/** The supported curves. */
public enum Curve {
  /** sm2p256v1, for SM2 signatures, encryption and key exchange, and for ECDH. */
  SM2("1.2.156.10197.1.301", "2a811ccf5501822d", "sm2p256v1", "SM2", "curveSM2"),
  /** secp256r1, for ECDSA and ECDH. */
  P256("1.2.840.10045.3.1.7", "2a8648ce3d030107", "secp256r1", "P-256", "prime256v1",
      "NIST P-256", "X9.62 prime256v1"),
  /** secp256k1, for ECDSA and ECDH. */
  SECP256K1("1.3.132.0.10", "2b8104000a", "secp256k1");

  private static final Curve[] ALL = values();

  private final String oid;
  private final byte[] encodedOid;
  private final String[] names;
  private volatile ECParameterSpec parameters;

  Curve(String oid, String oidContent, String... names) {
    this.oid = oid;
    this.encodedOid = Der.oid(oidContent);
    this.names = names;
  }

  /** Returns the numbers that define the curve, for key specifications. */
  public ECParameterSpec parameters() {
    if (parameters == null) {
      byte[] numbers = Native.core().curveNumbers(number());
      ECFieldFp field = new ECFieldFp(Bytes.number(numbers, 0));
      parameters = new ECParameterSpec(
          new EllipticCurve(field, Bytes.number(numbers, 32), Bytes.number(numbers, 64)),
          new ECPoint(Bytes.number(numbers, 96), Bytes.number(numbers, 128)),
          Bytes.number(numbers, 160), 1);
    }
    return parameters;
  }

  /** As the run-time API counts. */
  int number() {
    return ordinal() + 1;
  }

  String oid() {
    return oid;
  }

  byte[] encodedOid() {
    return encodedOid.clone();
  }

  String standardName() {
    return names[0];
  }

  static Curve withEncodedOid(byte[] der) {
    for (Curve curve : ALL) {
      if (Arrays.equals(curve.encodedOid, der)) {
        return curve;
      }
    }
    return null;
  }

  static Curve ofPoint(byte[] point) {
    return ALL[point[0] - 1];
  }

  /** The curve that a specification names or spells out, or null. */
  static Curve find(AlgorithmParameterSpec spec) {
    for (Curve curve : ALL) {
      if (spec instanceof ECGenParameterSpec && curve.isNamed(((ECGenParameterSpec) spec).getName())
          || spec instanceof ECParameterSpec && curve.isDefinedBy((ECParameterSpec) spec)) {
        return curve;
      }
    }
    return null;
  }

  /** The curve of a key, which must be a supported one. */
  static Curve require(ECParameterSpec spec) throws InvalidKeyException {
    Curve curve = find(spec);
    if (curve == null) {
      throw new InvalidKeyException("the key's curve is not sm2p256v1, secp256r1 or secp256k1");
    }
    return curve;
  }

  private boolean isNamed(String name) {
    return oid.equals(name) || Arrays.stream(names).anyMatch(name::equalsIgnoreCase);
  }

  private boolean isDefinedBy(ECParameterSpec spec) {
    ECParameterSpec own = parameters();
    return own.getOrder().equals(spec.getOrder()) && own.getCurve().equals(spec.getCurve())
        && own.getGenerator().equals(spec.getGenerator()) && spec.getCofactor() == 1;
  }
}
