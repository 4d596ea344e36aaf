package org.jadeseal;

import java.io.IOException;
import java.security.Key;
import java.security.interfaces.ECKey;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.EncodedKeySpec;
import java.security.spec.KeySpec;
import java.util.List;

/** The supported curve that a key claims to be on, or null. The key is not checked. */
final class CurveOf {
  private CurveOf() {}

  static Curve key(Object key) {
    if (key instanceof PublicEcKey) {
      return ((PublicEcKey) key).curve();
    }
    if (key instanceof PrivateEcKey) {
      return ((PrivateEcKey) key).curve();
    }
    if (key instanceof ExternalKey) {
      return ((ExternalKey) key).publicKey.curve();
    }
    if (key instanceof ECKey) {
      return Curve.find(((ECKey) key).getParams());
    }
    return key instanceof Key ? encoding(((Key) key).getEncoded()) : null;
  }

  static Curve spec(KeySpec spec) {
    if (spec instanceof ECPublicKeySpec) {
      return Curve.find(((ECPublicKeySpec) spec).getParams());
    }
    if (spec instanceof ECPrivateKeySpec) {
      return Curve.find(((ECPrivateKeySpec) spec).getParams());
    }
    return spec instanceof EncodedKeySpec ? encoding(((EncodedKeySpec) spec).getEncoded()) : null;
  }

  /** In both SubjectPublicKeyInfo and PKCS#8, the first SEQUENCE inside ends with the curve. */
  static Curve encoding(byte[] der) {
    try {
      List<Der> algorithm = Der.first(der == null ? Native.EMPTY : der)
          .child(Der.SEQUENCE, 0).children();
      return algorithm.size() == 2 ? Curve.withEncodedOid(algorithm.get(1).encoded()) : null;
    } catch (IOException e) {
      return null;
    }
  }
}
