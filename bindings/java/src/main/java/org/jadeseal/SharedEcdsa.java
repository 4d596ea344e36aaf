package org.jadeseal;

import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.spec.AlgorithmParameterSpec;

/**
 * ECDSA, shared with other providers. Unlike the rest of {@link Lookup}'s services it does the work
 * on its own curves even for a caller that named no provider, since one valid signature is as good
 * as another. Such a caller gets the others' verdict on a signature that does not hold here.
 */
final class SharedEcdsa extends SignatureSpi {
  private final EcdsaSignature own;
  private final Lookup lookup;
  private AlgorithmParameterSpec parameters;
  private PublicKey verifyingKey;
  /** Null while the key is ours to use. */
  private Signature other;

  private interface Start {
    void on(Signature signature) throws InvalidKeyException;
  }

  SharedEcdsa(Lookup lookup, EcdsaSignature own) {
    this.lookup = lookup;
    this.own = own;
  }

  @Override
  protected void engineInitVerify(PublicKey key) throws InvalidKeyException {
    start(key, false, () -> {
      own.engineInitVerify(key);
      return null;
    }, signature -> signature.initVerify(key));
    verifyingKey = key;
  }

  @Override
  protected void engineInitSign(PrivateKey key) throws InvalidKeyException {
    engineInitSign(key, null);
  }

  /** The JDK draws its nonces from the caller's source, and tests seed that to fix them. */
  @Override
  protected void engineInitSign(PrivateKey key, SecureRandom random) throws InvalidKeyException {
    start(key, random != null, () -> {
      own.engineInitSign(key);
      return null;
    }, random == null ? signature -> signature.initSign(key)
        : signature -> signature.initSign(key, random));
  }

  private void start(Key key, boolean seeded, Lookup.Step<Signature, InvalidKeyException> ownStart,
      Start otherStart) throws InvalidKeyException {
    Curve curve = CurveOf.key(key);
    // SunEC takes a key on secp256k1, and fails only when it signs.
    if (!lookup.named && curve != null && (!seeded || curve != Curve.P256)) {
      try {
        other = ownStart.run();
        return;
      } catch (InvalidKeyException | NoSuchAlgorithmException e) {
        curve = null;
      }
    }
    other = lookup.route(curve, InvalidKeyException.class, ownStart, () -> {
      Signature signature = Signature.getInstance(lookup.algorithm);
      otherStart.on(signature);
      try {
        if (parameters != null) {
          signature.setParameter(parameters);
        }
      } catch (InvalidAlgorithmParameterException e) {
        throw new InvalidKeyException(e.getMessage(), e);
      }
      return signature;
    });
  }

  @Override
  protected void engineUpdate(byte value) throws SignatureException {
    engineUpdate(new byte[] {value}, 0, 1);
  }

  @Override
  protected void engineUpdate(byte[] data, int offset, int length) throws SignatureException {
    if (other == null) {
      own.engineUpdate(data, offset, length);
    } else {
      other.update(data, offset, length);
    }
  }

  @Override
  protected byte[] engineSign() throws SignatureException {
    return other == null ? own.engineSign() : other.sign();
  }

  @Override
  protected boolean engineVerify(byte[] signature) throws SignatureException {
    if (other != null) {
      return other.verify(signature);
    }
    if (lookup.named) {
      return own.engineVerify(signature);
    }
    byte[] digest = own.finishDigest();
    SignatureException malformed = null;
    try {
      if (own.verifyDigest(digest, signature)) {
        return true;
      }
    } catch (SignatureException e) {
      malformed = e;
    }
    try {
      if (digest.length > 0) {
        return secondOpinion(digest, signature);
      }
    } catch (SignatureException e) {
      if (own.publicKey.curve() == Curve.P256) {
        throw e;
      }
    } catch (GeneralSecurityException e) {
      // No other provider takes this key.
    }
    if (malformed != null) {
      throw malformed;
    }
    return false;
  }

  private boolean secondOpinion(byte[] digest, byte[] signature) throws GeneralSecurityException {
    return Lookup.<Boolean, GeneralSecurityException>askOthers(() -> {
      Signature verifier = Signature.getInstance("NONEwithECDSA");
      verifier.initVerify(verifyingKey);
      verifier.update(digest);
      return verifier.verify(signature);
    });
  }

  @Override
  protected void engineSetParameter(AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    if (other != null) {
      other.setParameter(spec);
    } else if (spec == null || Curve.find(spec) != null || own.publicKey != null) {
      own.engineSetParameter(spec);
    } else {
      lookup.route(null, InvalidAlgorithmParameterException.class, () -> {
        own.engineSetParameter(spec);
        return null;
      }, () -> {
        Signature.getInstance(lookup.algorithm).setParameter(spec);
        return null;
      });
      parameters = spec;
    }
  }

  @Override
  protected AlgorithmParameters engineGetParameters() {
    return other == null ? null : other.getParameters();
  }

  @Override
  @Deprecated
  protected void engineSetParameter(String name, Object value) {
    own.engineSetParameter(name, value);
  }

  @Override
  @Deprecated
  protected Object engineGetParameter(String name) {
    return own.engineGetParameter(name);
  }
}
