package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.MessageDigest;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;

/** Signatures {@code SHA256withECDSA} and {@code NONEwithECDSA}. */
final class EcdsaSignature extends BaseSignature {
  /** Null if the message is itself the digest. */
  private final MessageDigest hash;
  /** ECDSA reads only a digest's first 256 bits. */
  private final byte[] given = new byte[32];
  private int givenLength;

  EcdsaSignature(MessageDigest hash) {
    super(Scheme.ECDSA);
    this.hash = hash;
  }

  @Override
  void restart() {
    givenLength = 0;
    if (hash != null) {
      hash.reset();
    }
  }

  @Override
  byte[] finishDigest() {
    byte[] digest = hash != null ? hash.digest() : Arrays.copyOf(given, givenLength);
    givenLength = 0;
    return digest;
  }

  @Override
  protected void engineUpdate(byte[] data, int offset, int length) {
    if (hash != null) {
      hash.update(data, offset, length);
    } else {
      int taken = Math.min(length, given.length - givenLength);
      System.arraycopy(data, offset, given, givenLength, taken);
      givenLength += taken;
    }
  }

  /** The JDK passes null, or the curve if a certificate repeats it beside the algorithm. */
  @Override
  protected void engineSetParameter(AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    Curve curve = Curve.find(spec);
    if (spec != null && (curve == null || publicKey != null && curve != publicKey.curve())) {
      throw new InvalidAlgorithmParameterException("ECDSA takes no parameters but its key's curve");
    }
  }
}
