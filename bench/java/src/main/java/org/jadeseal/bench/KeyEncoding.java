package org.jadeseal.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.spec.ECGenParameterSpec;
import org.bouncycastle.util.encoders.Hex;
import org.jadeseal.Keys;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Writing an SM2 public key in hex, with Jadeseal's or Bouncy Castle's own calls. */
@State(Scope.Thread)
public class KeyEncoding {
  @Param({"Jadeseal", "BC"})
  public String provider;

  private KeyPairGenerator generator;
  private PublicKey key;

  @Setup
  public void prepare() throws GeneralSecurityException {
    generator = KeyPairGenerator.getInstance("EC", Providers.named(provider));
    generator.initialize(new ECGenParameterSpec("sm2p256v1"));
    key = generator.generateKeyPair().getPublic();
  }

  /** Makes the key too. */
  @Benchmark
  public String generate() throws GeneralSecurityException {
    key = generator.generateKeyPair().getPublic();
    return compressed();
  }

  @Benchmark
  public String compressed() throws GeneralSecurityException {
    return key instanceof org.bouncycastle.jce.interfaces.ECPublicKey theirs
        ? Hex.toHexString(theirs.getQ().getEncoded(true)) : Keys.toCompressedHex(key);
  }

  @Benchmark
  public String uncompressed() throws GeneralSecurityException {
    return key instanceof org.bouncycastle.jce.interfaces.ECPublicKey theirs
        ? Hex.toHexString(theirs.getQ().getEncoded(false)) : Keys.toHex(key);
  }
}
