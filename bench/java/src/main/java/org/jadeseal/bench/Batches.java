package org.jadeseal.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import org.jadeseal.BatchVerifier;
import org.jadeseal.Curve;
import org.jadeseal.Sm2;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** SM2 signatures under different keys, parsed beforehand: BatchVerifier against a JCA loop. */
@State(Scope.Thread)
public class Batches {
  private static final int COUNT = 256;

  @Param({"Jadeseal", "BC"})
  public String provider;

  private final byte[] message = new byte[128];
  private final PublicKey[] keys = new PublicKey[COUNT];
  private final byte[][] signatures = new byte[COUNT][];
  private Signature verifier;

  @Setup
  public void prepare() throws GeneralSecurityException {
    verifier = Signature.getInstance("SM3withSM2", Providers.named(provider));
    for (int i = 0; i < COUNT; i++) {
      KeyPair pair = Providers.keys(provider, Curve.SM2);
      keys[i] = pair.getPublic();
      signatures[i] = Sm2.sign(pair.getPrivate(), message);
    }
  }

  @Benchmark
  @OperationsPerInvocation(COUNT)
  public void batch() throws GeneralSecurityException {
    for (boolean holds : provider.equals("Jadeseal") ? together() : singly()) {
      if (!holds) {
        throw new SignatureException(provider + " refused a good signature");
      }
    }
  }

  private boolean[] together() throws GeneralSecurityException {
    BatchVerifier batch = new BatchVerifier();
    for (int i = 0; i < COUNT; i++) {
      batch.add(keys[i], message, signatures[i]);
    }
    return batch.verify();
  }

  private boolean[] singly() throws GeneralSecurityException {
    boolean[] verdicts = new boolean[COUNT];
    for (int i = 0; i < COUNT; i++) {
      verifier.initVerify(keys[i]);
      verifier.update(message);
      verdicts[i] = verifier.verify(signatures[i]);
    }
    return verdicts;
  }
}
