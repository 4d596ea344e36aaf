package org.jadeseal.bench;

import java.security.GeneralSecurityException;
import java.security.PublicKey;
import org.bouncycastle.util.encoders.Hex;
import org.jadeseal.Curve;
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

  private PublicKey key;

  @Setup
  public void prepare() throws GeneralSecurityException {
    key = Providers.keys(provider, Curve.SM2).getPublic();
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
