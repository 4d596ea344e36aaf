package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.KeyAgreement;
import javax.crypto.KeyAgreementSpi;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;

/** KeyAgreement {@code ECDH}, shared with other providers as {@link Lookup} says. */
final class SharedEcdh extends KeyAgreementSpi {
  private final EcdhAgreement own = new EcdhAgreement();
  private final Lookup lookup;
  /** Null while the key is ours to use. */
  private KeyAgreement other;

  SharedEcdh(Lookup lookup) {
    this.lookup = lookup;
  }

  @Override
  protected void engineInit(Key key, SecureRandom random) throws InvalidKeyException {
    other = lookup.route(CurveOf.key(key), InvalidKeyException.class, () -> {
      own.engineInit(key, random);
      return null;
    }, () -> {
      KeyAgreement agreement = KeyAgreement.getInstance(lookup.algorithm);
      agreement.init(key, random);
      return agreement;
    });
  }

  @Override
  protected void engineInit(Key key, AlgorithmParameterSpec spec, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    try {
      other = lookup.route(CurveOf.key(key), GeneralSecurityException.class, () -> {
        own.engineInit(key, spec, random);
        return null;
      }, () -> {
        KeyAgreement agreement = KeyAgreement.getInstance(lookup.algorithm);
        agreement.init(key, spec, random);
        return agreement;
      });
    } catch (InvalidKeyException | InvalidAlgorithmParameterException e) {
      throw e;
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  protected Key engineDoPhase(Key peer, boolean lastPhase) throws InvalidKeyException {
    return other == null ? own.engineDoPhase(peer, lastPhase) : other.doPhase(peer, lastPhase);
  }

  @Override
  protected byte[] engineGenerateSecret() {
    return other == null ? own.engineGenerateSecret() : other.generateSecret();
  }

  @Override
  protected int engineGenerateSecret(byte[] output, int offset) throws ShortBufferException {
    return other == null
        ? own.engineGenerateSecret(output, offset) : other.generateSecret(output, offset);
  }

  @Override
  protected SecretKey engineGenerateSecret(String algorithm)
      throws NoSuchAlgorithmException, InvalidKeyException {
    return other == null ? own.engineGenerateSecret(algorithm) : other.generateSecret(algorithm);
  }
}
