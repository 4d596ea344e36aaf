package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;

/** KeyPairGenerator {@code EC}, shared with other providers as {@link Lookup} says. */
final class SharedKeyPairGenerator extends KeyPairGeneratorSpi {
  private final EcKeyPairGenerator own = new EcKeyPairGenerator(Curve.P256);
  private final Lookup lookup;
  /** Null until a curve is chosen. */
  private Lookup.Step<KeyPair, RuntimeException> chosen;

  SharedKeyPairGenerator(Lookup lookup) {
    this.lookup = lookup;
  }

  @Override
  public void initialize(int bits, SecureRandom random) {
    chosen = lookup.route(bits == 256 ? Curve.P256 : null, InvalidParameterException.class, () -> {
      own.initialize(bits, random);
      return own::generateKeyPair;
    }, () -> {
      KeyPairGenerator other = KeyPairGenerator.getInstance(lookup.algorithm);
      other.initialize(bits, random);
      return drawingOn(other);
    });
  }

  @Override
  public void initialize(AlgorithmParameterSpec spec, SecureRandom random)
      throws InvalidAlgorithmParameterException {
    Curve curve = Curve.find(BouncyCastleSpecs.translate(spec));
    chosen = lookup.route(curve, InvalidAlgorithmParameterException.class, () -> {
      own.initialize(spec, random);
      return own::generateKeyPair;
    }, () -> {
      KeyPairGenerator other = KeyPairGenerator.getInstance(lookup.algorithm);
      other.initialize(spec, random);
      return drawingOn(other);
    });
  }

  /** The default curve is each provider's own choice, and the JDK's depends on its version. */
  @Override
  public KeyPair generateKeyPair() {
    if (chosen == null) {
      chosen = lookup.route(Curve.P256, InvalidParameterException.class, () -> own::generateKeyPair,
          () -> drawingOn(KeyPairGenerator.getInstance(lookup.algorithm)));
    }
    try {
      return chosen.run();
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  private static Lookup.Step<KeyPair, RuntimeException> drawingOn(KeyPairGenerator other) {
    return () -> Lookup.askOthers(other::generateKeyPair);
  }
}
