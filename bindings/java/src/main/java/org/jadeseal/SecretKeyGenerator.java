package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.KeyGeneratorSpi;
import javax.crypto.SecretKey;

/** KeyGenerators {@code SM4} and {@code HmacSM3}. */
final class SecretKeyGenerator extends KeyGeneratorSpi {
  private final String algorithm;
  private final boolean anySize;
  private int bits;
  private SecureRandom random;

  SecretKeyGenerator(String algorithm, int bits, boolean anySize) {
    this.algorithm = algorithm;
    this.bits = bits;
    this.anySize = anySize;
  }

  @Override
  protected void engineInit(SecureRandom source) {
    random = source;
  }

  @Override
  protected void engineInit(AlgorithmParameterSpec spec, SecureRandom source)
      throws InvalidAlgorithmParameterException {
    throw new InvalidAlgorithmParameterException(algorithm + " keys take no parameters");
  }

  @Override
  protected void engineInit(int size, SecureRandom source) {
    if (anySize ? size <= 0 || size % 8 != 0 : size != bits) {
      throw new InvalidParameterException("an " + algorithm + " key has "
          + (anySize ? "one or more whole bytes" : bits + " bits") + ", not " + size + " bits");
    }
    bits = size;
    random = source;
  }

  @Override
  protected SecretKey engineGenerateKey() {
    if (random == null) {
      random = new SecureRandom();
    }
    byte[] bytes = new byte[bits / 8];
    random.nextBytes(bytes);
    return new DestroyableSecretKey(bytes, algorithm);
  }
}
