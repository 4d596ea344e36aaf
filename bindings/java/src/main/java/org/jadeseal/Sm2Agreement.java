package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.spec.AlgorithmParameterSpec;

/** KeyAgreement {@code SM2}. */
final class Sm2Agreement extends BaseAgreement {
  private SM2KeyExchangeSpec exchange;

  Sm2Agreement() {
    super(Scheme.SM2);
  }

  @Override
  void configure(PrivateEcKey own, AlgorithmParameterSpec given)
      throws InvalidAlgorithmParameterException {
    AlgorithmParameterSpec spec = BouncyCastleSpecs.translate(given);
    if (!(spec instanceof SM2KeyExchangeSpec)) {
      throw new InvalidAlgorithmParameterException("the SM2 exchange needs an SM2KeyExchangeSpec");
    }
    exchange = (SM2KeyExchangeSpec) spec;
  }

  @Override
  byte[] agree(PrivateEcKey own, PublicEcKey peer) throws InvalidKeyException {
    return Sm2.exchange(own, peer, exchange);
  }
}
