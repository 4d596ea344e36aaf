package org.jadeseal.hutool;

import java.security.PrivateKey;
import java.security.PublicKey;
import org.jadeseal.Sm2;

/** The SM2 calls of Hutool's class of this name. Its SM3 and SM4 can use the provider. */
public final class SmUtil {
  private SmUtil() {}

  /** Makes a new pair. */
  public static SM2 sm2() {
    return new SM2();
  }

  /** Reads keys in hex or base64. Either may be null. */
  public static SM2 sm2(String privateKey, String publicKey) {
    return new SM2(privateKey, publicKey);
  }

  /** Reads a number or PKCS#8, and a point or SubjectPublicKeyInfo. Either may be null. */
  public static SM2 sm2(byte[] privateKey, byte[] publicKey) {
    return new SM2(privateKey, publicKey);
  }

  /** Takes any provider's keys. Either may be null. */
  public static SM2 sm2(PrivateKey privateKey, PublicKey publicKey) {
    return new SM2(privateKey, publicKey);
  }

  /** Turns a DER signature into r and s in 64 bytes. */
  public static byte[] rsAsn1ToPlain(byte[] der) {
    return Conversions.unchecked(() -> Sm2.signatureToRaw(der));
  }

  /** Turns r and s in 64 bytes into a DER signature. */
  public static byte[] rsPlainToAsn1(byte[] raw) {
    return Conversions.unchecked(() -> Sm2.signatureFromRaw(raw));
  }
}
