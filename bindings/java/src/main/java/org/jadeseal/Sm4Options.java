package org.jadeseal;

import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;

/** What a parameter specification says to an SM4 mode. */
final class Sm4Options {
  final byte[] iv;
  final int tagLength;
  final byte[] aad;

  Sm4Options(byte[] iv, int tagLength, byte[] aad) {
    this.iv = iv;
    this.tagLength = tagLength;
    this.aad = aad;
  }

  static Sm4Options read(Sm4Mode mode, AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    if (spec instanceof GCMParameterSpec) {
      GCMParameterSpec tagged = (GCMParameterSpec) spec;
      return new Sm4Options(tagged.getIV(), tagLength(mode, tagged.getTLen()), Native.EMPTY);
    }
    if (!(spec instanceof IvParameterSpec)) {
      throw new InvalidAlgorithmParameterException(
          "SM4 takes an IvParameterSpec, or a GCMParameterSpec in GCM and CCM");
    }
    byte[] iv = ((IvParameterSpec) spec).getIV();
    // This subclass of IvParameterSpec has more to say, and ignoring that would change the tag.
    if (BouncyCastleSpecs.is(spec, "jcajce.spec.AEADParameterSpec")) {
      int bits = (Integer) BouncyCastleSpecs.get(spec, "getMacSizeInBits");
      byte[] aad = (byte[]) BouncyCastleSpecs.get(spec, "getAssociatedData");
      return new Sm4Options(iv, tagLength(mode, bits), aad == null ? Native.EMPTY : aad);
    }
    return new Sm4Options(iv, mode.defaultTagLength, Native.EMPTY);
  }

  /** A random IV, from the default source if none is given. */
  static Sm4Options drawn(Sm4Mode mode, SecureRandom random) {
    byte[] iv = new byte[mode.defaultIvLength()];
    if (iv.length > 0) {
      (random == null ? new SecureRandom() : random).nextBytes(iv);
    }
    return new Sm4Options(iv, mode.defaultTagLength, Native.EMPTY);
  }

  AlgorithmParameters toParameters(Sm4Mode mode, Provider provider) {
    try {
      boolean tagged = mode.isAuthenticated();
      AlgorithmParameters parameters =
          AlgorithmParameters.getInstance(tagged ? "SM4-" + mode : "SM4", provider);
      parameters.init(tagged ? new GCMParameterSpec(8 * tagLength, iv) : new IvParameterSpec(iv));
      return parameters;
    } catch (GeneralSecurityException e) {
      throw new ProviderException(e);
    }
  }

  private static int tagLength(Sm4Mode mode, int bits) throws InvalidAlgorithmParameterException {
    if (!mode.isAuthenticated()) {
      throw new InvalidAlgorithmParameterException(mode + " has no tag");
    }
    if (bits % 8 != 0) {
      throw new InvalidAlgorithmParameterException("a tag is whole bytes, not " + bits + " bits");
    }
    return bits / 8;
  }
}
