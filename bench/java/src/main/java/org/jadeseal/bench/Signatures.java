package org.jadeseal.bench;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.X509EncodedKeySpec;
import org.jadeseal.Curve;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Signing and verifying through plain JCA calls. */
@State(Scope.Thread)
public class Signatures {
  @Param({"Jadeseal", "BC"})
  public String provider;
  @Param({"SM2", "P256", "SECP256K1"})
  public Curve curve;
  @Param({"128", "256", "1024", "1048576"})
  public int size;

  private byte[] message;
  private byte[] signature;
  private byte[] encodedKey;
  private KeyFactory factory;
  private Signature signer;
  private Signature verifier;

  @Setup
  public void prepare() throws GeneralSecurityException {
    String algorithm = curve == Curve.SM2 ? "SM3withSM2" : "SHA256withECDSA";
    KeyPair pair = Providers.keys(provider, curve);
    message = new byte[size];
    encodedKey = pair.getPublic().getEncoded();
    factory = Providers.keyFactory(provider);
    signer = Signature.getInstance(algorithm, Providers.named(provider));
    signer.initSign(pair.getPrivate());
    verifier = Signature.getInstance(algorithm, Providers.named(provider));
    verifier.initVerify(pair.getPublic());
    signature = sign();
  }

  @Benchmark
  public byte[] sign() throws GeneralSecurityException {
    signer.update(message);
    return signer.sign();
  }

  @Benchmark
  public void verify() throws GeneralSecurityException {
    verifier.initVerify(factory.generatePublic(new X509EncodedKeySpec(encodedKey)));
    reverify();
  }

  /** Verifies with a key that was parsed once, for which a provider may keep tables. */
  @Benchmark
  public void reverify() throws GeneralSecurityException {
    verifier.update(message);
    if (!verifier.verify(signature)) {
      throw new SignatureException(provider + " refused its own signature");
    }
  }
}
