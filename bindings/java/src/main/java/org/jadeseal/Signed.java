package org.jadeseal;

import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.PSSParameterSpec;

/** The signature on a certificate or CRL. */
final class Signed {
  private static final String GM = "1.2.156.10197.";
  private static final String ECDSA_WITH_SHA256 = "1.2.840.10045.4.3.2";

  final byte[] der;
  final String algorithm;
  private final String oid;
  private final byte[] parameters;
  private final byte[] signature;

  Signed(byte[] der, String oid, String name, byte[] parameters, byte[] signature) {
    this.der = der;
    this.oid = oid;
    this.algorithm = oid.equals(GM + "1.501") ? "SM3withSM2" : name;
    this.parameters = parameters;
    this.signature = signature;
  }

  static boolean isSm(String oid) {
    return oid.startsWith(GM);
  }

  /** Whether the core, given a key on one of its curves, is the one to check this algorithm. */
  static boolean isOurs(String oid) {
    return isSm(oid) || oid.equals(ECDSA_WITH_SHA256);
  }

  /** Null stands for no choice, as it does in the JDK. */
  static Provider provider(String name) throws NoSuchProviderException {
    Provider provider = name == null || name.isEmpty() ? null : Security.getProvider(name);
    if (provider == null && name != null && !name.isEmpty()) {
      throw new NoSuchProviderException("no provider is installed as " + name);
    }
    return provider;
  }

  /** The part that was signed. */
  byte[] body() {
    try {
      return Der.first(der).child(Der.SEQUENCE, 0).encoded();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  void verify(PublicKey key, Provider provider)
      throws NoSuchAlgorithmException, InvalidKeyException, SignatureException {
    boolean open = provider == null || provider instanceof JadesealProvider;
    if (open && (isSm(oid) || isOurs(oid) && CurveOf.key(key) != null)) {
      NativePki.core().checkSignature(der, PublicEcKey.from(key).point, null);
      return;
    }
    Signature verifier =
        open ? Signature.getInstance(algorithm) : Signature.getInstance(algorithm, provider);
    verifier.initVerify(key);
    if (algorithm.equals("RSASSA-PSS")) {
      setPssParameters(verifier);
    }
    verifier.update(body());
    if (!verifier.verify(signature)) {
      throw new SignatureException("the signature does not hold for this key");
    }
  }

  private void setPssParameters(Signature verifier) throws SignatureException {
    try {
      AlgorithmParameters parsed = AlgorithmParameters.getInstance(algorithm);
      parsed.init(parameters == null ? Native.EMPTY : parameters);
      verifier.setParameter(parsed.getParameterSpec(PSSParameterSpec.class));
    } catch (IOException | GeneralSecurityException e) {
      throw new SignatureException("cannot use the signature's parameters", e);
    }
  }
}
