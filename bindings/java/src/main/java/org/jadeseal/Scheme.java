package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.interfaces.ECKey;

/** A family of algorithms, by the curves that its keys may be on. */
enum Scheme {
  SM2("SM2 needs a key on sm2p256v1"),
  ECDSA("ECDSA needs a key on secp256r1 or secp256k1"),
  ANY("a key on a supported curve is needed");

  private final String need;

  Scheme(String need) {
    this.need = need;
  }

  PublicEcKey publicKey(Key key) throws InvalidKeyException {
    PublicEcKey own = PublicEcKey.from(key);
    check(own.curve());
    return own;
  }

  PrivateEcKey privateKey(Key key) throws InvalidKeyException {
    PrivateEcKey own = PrivateEcKey.from(key);
    check(own.curve());
    return own;
  }

  /** A cheap test, by which the JCA passes other curves to other providers. */
  boolean mayTake(Object key) {
    return this == SM2 && !(key instanceof ECKey) || includes(CurveOf.key(key));
  }

  private boolean includes(Curve curve) {
    return curve != null && (this == ANY || (curve == Curve.SM2) == (this == SM2));
  }

  private void check(Curve curve) throws InvalidKeyException {
    if (!includes(curve)) {
      throw new InvalidKeyException(need + ", and this one is on " + curve.standardName());
    }
  }
}
