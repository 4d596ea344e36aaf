package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.spec.AlgorithmParameterSpec;

/** KeyAgreement {@code ECDH}. */
final class EcdhAgreement extends BaseAgreement {
  EcdhAgreement() {
    super(Scheme.ANY);
  }

  @Override
  void configure(PrivateEcKey own, AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    if (spec != null && Curve.find(spec) != own.curve()) {
      throw new InvalidAlgorithmParameterException("ECDH takes no parameters but its key's curve");
    }
  }

  @Override
  byte[] agree(PrivateEcKey own, PublicEcKey peer) throws InvalidKeyException {
    return Keys.diffieHellman(own, peer);
  }
}
