package org.jadeseal.bench;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jadeseal.Curve;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** SM2 decryption and SM4-GCM encryption through plain JCA calls. */
@State(Scope.Thread)
public class Ciphers {
  @Param({"Jadeseal", "BC"})
  public String provider;
  @Param({"128", "16384"})
  public int size;

  private final SecretKey key = new SecretKeySpec(new byte[16], "SM4");
  private final ByteBuffer iv = ByteBuffer.allocate(12);
  private byte[] message;
  private byte[] ciphertext;
  private Cipher sm2;
  private Cipher sm4;

  @Setup
  public void prepare() throws GeneralSecurityException {
    KeyPair pair = Providers.keys(provider, Curve.SM2);
    message = new byte[size];
    sm2 = Cipher.getInstance("SM2", Providers.named(provider));
    sm2.init(Cipher.ENCRYPT_MODE, pair.getPublic());
    ciphertext = sm2.doFinal(message);
    sm2.init(Cipher.DECRYPT_MODE, pair.getPrivate());
    sm4 = Cipher.getInstance("SM4/GCM/NoPadding", Providers.named(provider));
  }

  @Benchmark
  public byte[] decrypt() throws GeneralSecurityException {
    return sm2.doFinal(ciphertext);
  }

  /** Includes the init with a new IV, and the new array for the result. */
  @Benchmark
  public byte[] gcm() throws GeneralSecurityException {
    iv.putLong(0, iv.getLong(0) + 1);
    sm4.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, iv.array()));
    return sm4.doFinal(message);
  }
}
