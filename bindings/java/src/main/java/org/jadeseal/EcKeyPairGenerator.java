package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGeneratorSpi;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;

/** KeyPairGenerators {@code EC} and {@code SM2}, which differ in the curve that 256 bits means. */
final class EcKeyPairGenerator extends KeyPairGeneratorSpi {
  private final Curve usual;
  private Curve curve;
  private SecureRandom random;

  EcKeyPairGenerator(Curve usual) {
    this.usual = usual;
    this.curve = usual;
  }

  @Override
  public void initialize(int bits, SecureRandom source) {
    if (bits != 256) {
      throw new InvalidParameterException("Jadeseal's curves have 256 bits, not " + bits);
    }
    curve = usual;
    random = source;
  }

  @Override
  public void initialize(AlgorithmParameterSpec spec, SecureRandom source)
      throws InvalidAlgorithmParameterException {
    Curve found = Curve.find(BouncyCastleSpecs.translate(spec));
    if (found == null) {
      throw new InvalidAlgorithmParameterException("give sm2p256v1, secp256r1 or secp256k1, in an "
          + "ECGenParameterSpec or an ECParameterSpec");
    }
    curve = found;
    random = source;
  }

  @Override
  public KeyPair generateKeyPair() {
    return random == null ? Keys.generate(curve) : PrivateEcKey.generate(curve, random);
  }
}
