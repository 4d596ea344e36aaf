package org.jadeseal;

import java.security.AlgorithmParameters;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.SignatureSpi;

/** A signature of a digest, which subclasses compute. */
abstract class BaseSignature extends SignatureSpi {
  PublicEcKey publicKey;
  private final Scheme scheme;
  private UsableKey privateKey;

  BaseSignature(Scheme scheme) {
    this.scheme = scheme;
  }

  /** Forgets the message so far. */
  abstract void restart();

  /** Returns the message's digest, and forgets the message. */
  abstract byte[] finishDigest();

  @Override
  protected final void engineInitVerify(PublicKey key) throws InvalidKeyException {
    publicKey = scheme.publicKey(key);
    privateKey = null;
    restart();
  }

  @Override
  protected final void engineInitSign(PrivateKey key) throws InvalidKeyException {
    privateKey = UsableKey.of(scheme, key);
    publicKey = privateKey.publicKey;
    restart();
  }

  @Override
  protected final void engineUpdate(byte value) throws SignatureException {
    engineUpdate(new byte[] {value}, 0, 1);
  }

  @Override
  protected final byte[] engineSign() throws SignatureException {
    try {
      return privateKey.signDigest(finishDigest());
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new SignatureException(e.getMessage(), e);
    }
  }

  @Override
  protected boolean engineVerify(byte[] signature) throws SignatureException {
    return verifyDigest(finishDigest(), signature);
  }

  final boolean verifyDigest(byte[] digest, byte[] signature) throws SignatureException {
    if (signature == null) {
      throw new SignatureException("the signature is null");
    }
    return publicKey.verify(digest, signature);
  }

  @Override
  protected final AlgorithmParameters engineGetParameters() {
    return null;
  }

  @Override
  @Deprecated
  protected final void engineSetParameter(String name, Object value) {
    throw new InvalidParameterException("there are no named parameters");
  }

  @Override
  @Deprecated
  protected final Object engineGetParameter(String name) {
    throw new InvalidParameterException("there are no named parameters");
  }
}
