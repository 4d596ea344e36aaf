package org.jadeseal;

import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.Support.pair;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.jce.ECNamedCurveTable;
import org.bouncycastle.jce.spec.ECNamedCurveGenParameterSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Code written for Bouncy Castle, and the differences that docs/from-bouncy-castle.md lists. */
class MigrationTest {
  @ParameterizedTest
  @ValueSource(strings = {"EC", "ECDSA", "ECDH"})
  void itsNamesAndNamedCurvesMakeKeys(String name) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(name, OURS);
    for (Curve curve : Curve.values()) {
      for (AlgorithmParameterSpec spec : List.of(
          ECNamedCurveTable.getParameterSpec(curve.standardName()),
          new ECNamedCurveGenParameterSpec(curve.standardName()))) {
        generator.initialize(spec);
        PublicKey key = generator.generateKeyPair().getPublic();
        assertEquals(curve, Keys.curve(key));
        assertEquals(key, KeyFactory.getInstance(name, OURS)
            .generatePublic(new X509EncodedKeySpec(key.getEncoded())));
      }
    }
    assertThrows(InvalidAlgorithmParameterException.class,
        () -> generator.initialize(ECNamedCurveTable.getParameterSpec("secp384r1")));
  }

  @Test
  void onlyOurSm2GeneratorImpliesTheCurve() throws Exception {
    for (Provider provider : List.of(OURS, BC)) {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("SM2", provider);
      generator.initialize(256);
      assertEquals(provider == OURS ? Curve.SM2 : Curve.P256,
          Keys.curve(generator.generateKeyPair().getPublic()));
    }
  }

  @Test
  void onlyBouncyCastleIgnoresALateId() throws Exception {
    KeyPair pair = Keys.generate(Curve.SM2);
    for (Provider provider : List.of(OURS, BC)) {
      Signature signer = Signature.getInstance("SM3withSM2", provider);
      signer.initSign(pair.getPrivate());
      signer.setParameter(new org.bouncycastle.jcajce.spec.SM2ParameterSpec(bytes(3)));
      byte[] id = provider == OURS ? bytes(3) : SM2ParameterSpec.DEFAULT_ID;
      assertTrue(Sm2.verify(pair.getPublic(), bytes(0), signer.sign(), id));
    }
  }

  @ParameterizedTest
  @CsvSource({"SM3withSM2,secp256r1", "SHA256withECDSA,sm2p256v1"})
  void onlyBouncyCastleMixesSchemesAndCurves(String algorithm, String curve) throws Exception {
    KeyPair pair = pair(BC, curve);
    Signature.getInstance(algorithm, BC).initSign(pair.getPrivate());
    assertThrows(InvalidKeyException.class,
        () -> Signature.getInstance(algorithm, OURS).initSign(pair.getPrivate()));
  }

  @Test
  void onlyBouncyCastleTakesAnIdleIvOrAShortTag() throws Exception {
    AlgorithmParameterSpec iv = new IvParameterSpec(bytes(16));
    assertArrayEquals(Sm4.encrypt(Sm4.Mode.ECB, bytes(16), null, bytes(5)),
        sm4("SM4", BC, Cipher.ENCRYPT_MODE, iv).doFinal(bytes(5)));
    AlgorithmParameterSpec shortTag = new GCMParameterSpec(64, bytes(12));
    assertEquals(8, sm4("SM4-GCM", BC, Cipher.ENCRYPT_MODE, shortTag).doFinal().length);
    assertThrows(InvalidAlgorithmParameterException.class,
        () -> sm4("SM4", OURS, Cipher.ENCRYPT_MODE, iv));
    assertThrows(InvalidAlgorithmParameterException.class,
        () -> sm4("SM4-GCM", OURS, Cipher.ENCRYPT_MODE, shortTag));
  }

  @Test
  void onlyBouncyCastleTakesTheseEdges() throws Exception {
    SecretKey half = new SecretKeySpec(bytes(8), "DES");
    assertEquals(16, sm4("SM4WRAP", BC, Cipher.WRAP_MODE, null).wrap(half).length);
    assertThrows(IllegalBlockSizeException.class,
        () -> sm4("SM4WRAP", OURS, Cipher.WRAP_MODE, null).wrap(half));
    Cipher.getInstance("SM4/CFB8/PKCS7Padding", BC);
    assertThrows(
        NoSuchPaddingException.class, () -> Cipher.getInstance("SM4/CFB8/PKCS7Padding", OURS));
    KeyPair pair = pair(BC, "secp256r1");
    Signature none = Signature.getInstance("NONEwithECDSA", BC);
    none.initSign(pair.getPrivate());
    assertTrue(Ecdsa.verifyDigest(pair.getPublic(), new byte[32], none.sign()));
  }

  @Test
  void onlyBouncyCastleReleasesUncheckedPlaintext() throws Exception {
    AlgorithmParameterSpec spec = new GCMParameterSpec(128, bytes(12));
    byte[] data = bytes(100);
    assertNotEquals(0, sm4("SM4-GCM", BC, Cipher.DECRYPT_MODE, spec).update(data, 0, 100, data));
    assertEquals(0, sm4("SM4-GCM", OURS, Cipher.DECRYPT_MODE, spec).update(data, 0, 100, data));
  }

  private static Cipher sm4(
      String name, Provider provider, int operation, AlgorithmParameterSpec spec) throws Exception {
    Cipher cipher = Cipher.getInstance(name, provider);
    cipher.init(operation, new SecretKeySpec(bytes(16), "SM4"), spec);
    return cipher;
  }
}
