package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.SignatureException;
import java.security.spec.AlgorithmParameterSpec;

/** Signature {@code SM3withSM2}. */
final class Sm2Signature extends BaseSignature {
  private final Hasher hasher = new Hasher();
  private byte[] id = SM2ParameterSpec.DEFAULT_ID;
  /** Null until the key and ID are first used together. */
  private byte[] identityHash;
  private boolean begun;

  Sm2Signature() {
    super(Scheme.SM2);
  }

  @Override
  void restart() {
    hasher.reset();
    identityHash = null;
    begun = false;
  }

  @Override
  byte[] finishDigest() {
    begin();
    begun = false;
    return hasher.finish();
  }

  private void begin() {
    if (!begun) {
      if (identityHash == null) {
        identityHash = publicKey.identityHash(id);
      }
      hasher.update(identityHash, 0, identityHash.length);
      begun = true;
    }
  }

  @Override
  protected void engineUpdate(byte[] data, int offset, int length) {
    begin();
    hasher.update(data, offset, length);
  }

  /** Bouncy Castle answers false to a malformed SM2 signature, and its callers rely on that. */
  @Override
  protected boolean engineVerify(byte[] signature) {
    try {
      return super.engineVerify(signature);
    } catch (SignatureException e) {
      return false;
    }
  }

  @Override
  protected void engineSetParameter(AlgorithmParameterSpec given)
      throws InvalidAlgorithmParameterException {
    AlgorithmParameterSpec spec = BouncyCastleSpecs.translate(given);
    if (spec != null && !(spec instanceof SM2ParameterSpec)) {
      throw new InvalidAlgorithmParameterException("SM3withSM2 takes an SM2ParameterSpec");
    }
    if (begun) {
      throw new InvalidAlgorithmParameterException("the signer ID must come before the message");
    }
    id = spec == null ? SM2ParameterSpec.DEFAULT_ID : ((SM2ParameterSpec) spec).getID();
    identityHash = null;
  }
}
