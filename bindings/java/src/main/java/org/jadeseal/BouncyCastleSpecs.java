package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;

/** Reads Bouncy Castle's parameter classes by reflection, so that callers can keep passing them. */
final class BouncyCastleSpecs {
  private BouncyCastleSpecs() {}

  /** Our equivalent of its SM2 or named-curve specification, or else the argument itself. */
  static AlgorithmParameterSpec translate(AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    try {
      if (is(spec, "jce.spec.ECNamedCurveParameterSpec")
          || is(spec, "jce.spec.ECNamedCurveGenParameterSpec")) {
        return new ECGenParameterSpec((String) get(spec, "getName"));
      }
      if (is(spec, "jcajce.spec.SM2ParameterSpec")) {
        return new SM2ParameterSpec(idOf(spec, "getID"));
      }
      if (is(spec, "jcajce.spec.SM2KeyExchangeSpec")) {
        return new SM2KeyExchangeSpec((Boolean) get(spec, "isInitiator"),
            (PrivateKey) get(spec, "getEphemeralPrivateKey"),
            (PublicKey) get(spec, "getOtherPartyEphemeralKey"),
            idOf(spec, "getId"), idOf(spec, "getOtherPartyId"));
      }
      return spec;
    } catch (IllegalArgumentException e) {
      throw new InvalidAlgorithmParameterException(e.getMessage(), e);
    }
  }

  /** Matches the end of the name, since applications often relocate Bouncy Castle. */
  static boolean is(AlgorithmParameterSpec spec, String name) {
    return spec != null && spec.getClass().getName().endsWith("." + name);
  }

  private static byte[] idOf(AlgorithmParameterSpec spec, String getter)
      throws InvalidAlgorithmParameterException {
    byte[] id = (byte[]) get(spec, getter);
    if (id == null) {
      throw new InvalidAlgorithmParameterException("an ID is null");
    }
    return id;
  }

  static Object get(AlgorithmParameterSpec spec, String getter)
      throws InvalidAlgorithmParameterException {
    try {
      return spec.getClass().getMethod(getter).invoke(spec);
    } catch (ReflectiveOperationException e) {
      throw new InvalidAlgorithmParameterException("cannot read " + spec.getClass().getName(), e);
    }
  }
}
