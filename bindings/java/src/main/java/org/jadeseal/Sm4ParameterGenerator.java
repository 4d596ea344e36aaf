package org.jadeseal;

import java.security.AlgorithmParameterGeneratorSpi;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;

/** AlgorithmParameterGenerators of SM4, which draw an IV. */
final class Sm4ParameterGenerator extends AlgorithmParameterGeneratorSpi {
  private final Provider provider;
  private final Sm4Mode mode;
  private SecureRandom random;

  Sm4ParameterGenerator(Provider provider, Sm4Mode mode) {
    this.provider = provider;
    this.mode = mode;
  }

  /** The size is that of a key, and so says nothing about the IV. */
  @Override
  protected void engineInit(int size, SecureRandom source) {
    random = source;
  }

  @Override
  protected void engineInit(AlgorithmParameterSpec spec, SecureRandom source)
      throws InvalidAlgorithmParameterException {
    throw new InvalidAlgorithmParameterException("an IV is drawn without parameters");
  }

  @Override
  protected AlgorithmParameters engineGenerateParameters() {
    return Sm4Options.drawn(mode, random).toParameters(mode, provider);
  }
}
