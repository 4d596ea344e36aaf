package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.Support.deserialised;
import static org.jadeseal.Support.hex;
import static org.jadeseal.Support.pair;
import static org.jadeseal.Support.reserialised;
import static org.jadeseal.Support.warningsOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.InvalidObjectException;
import java.math.BigInteger;
import java.security.AlgorithmParameters;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.SignatureException;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import org.bouncycastle.asn1.gm.GMNamedCurves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys, their factories and their saved forms. */
class KeysTest {
  private static final String PAPER_X =
      "0A8FB35CA4761FAAA36B2A24E77EC657D96F74147C50EE2D5B50E3AAFD8304D8";
  private static final String PAPER_Y =
      "CBB65FB2E661D37B7C3B900E1BDBEDE894D9CBB9079E8DD704B9465BFF65EE17";
  private static final String PAPER_PRIVATE =
      "42756D22960A58D08F9E7E3A0D56D9630D8D051D082F4D2BFCE22FD2653524EB";

  @Test
  void repeatsThePapersKeyAndSignature() throws Exception {
    PrivateKey key = Keys.readPrivate(PAPER_PRIVATE);
    assertEquals(PAPER_PRIVATE, Keys.toHex(key));
    assertEquals("04" + PAPER_X + PAPER_Y, Keys.toHex(Keys.publicKey(key)));
    assertEquals("03" + PAPER_X, Keys.toCompressedHex(Keys.publicKey(key)));
    byte[] signature = Base64.getDecoder().decode("MEUCIAgvYgl0ydHwd536MkmwaRuhmkD/klh79VmHEBJI"
        + "1zCRAiEAo9jNkGM+Tjh/0AmX82nSPOMYgRPaWm6SUXiB63YGAD4=");
    PublicKey compressed = Keys.readPublic("03" + PAPER_X);
    assertTrue(Sm2.verify(compressed, "How are you?".getBytes(UTF_8), signature));
  }

  @Test
  void bouncyCastleVerifiesWithOurCompressedKey() throws Exception {
    KeyPair pair = KeyPairGenerator.getInstance("SM2", OURS).generateKeyPair();
    var point = GMNamedCurves.getByName("sm2p256v1").getCurve()
        .decodePoint(hex(Keys.toCompressedHex(pair.getPublic())));
    ECPoint w = new ECPoint(point.getXCoord().toBigInteger(), point.getYCoord().toBigInteger());
    Signature verifier = Signature.getInstance("SM3withSM2", BC);
    verifier.initVerify(KeyFactory.getInstance("EC", BC)
        .generatePublic(new ECPublicKeySpec(w, Curve.SM2.parameters())));
    verifier.update(bytes(12));
    assertTrue(verifier.verify(Sm2.sign(pair.getPrivate(), bytes(12))));
  }

  @Test
  void refusesThePapersP256PointAsAnSm2Key() throws Exception {
    String point = "0456A3205C7B47BF303F4B65CDAB5B94C343BE7220E5AAAB001B7263DBCD113B42"
        + "447A9E41BF1374D4ABC7A2AE31E7441E3EB20D5808CCB7D88BFE4F8F2C9887C3";
    assertRefused(InvalidKeyException.class, "P-256", () -> Keys.readPublic(point));
    ECPublicKey key = Keys.readPublic(point, Curve.P256);
    assertRefused(InvalidKeySpecException.class, "P-256", () -> KeyFactory.getInstance("SM2", OURS)
        .generatePublic(new ECPublicKeySpec(key.getW(), Curve.SM2.parameters())));
    assertRefused(InvalidKeyException.class, "secp256r1",
        () -> Signature.getInstance("SM3withSM2", OURS).initVerify(key));
    // Hollow Man's "SunEC sm2p256v1 Key Pairs Generation" prints this without its leading zero.
    String number = "A33048CC39925B5D4BA4C34FE846C85D41DA5AABA0CFDE4092A7A4ED716D557";
    assertEquals(key, Keys.publicKey(Keys.readPrivate(number, Curve.P256)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sm2p256v1", "secp256r1", "secp256k1"})
  void keysAndParametersCrossBothWays(String curve) throws Exception {
    for (Provider from : List.of(OURS, BC)) {
      Provider to = from == OURS ? BC : OURS;
      KeyPair pair = pair(from, curve);
      KeyFactory factory = KeyFactory.getInstance("EC", to);
      byte[] spki = pair.getPublic().getEncoded();
      assertArrayEquals(spki, factory.generatePublic(new X509EncodedKeySpec(spki)).getEncoded());
      PrivateKey read =
          factory.generatePrivate(new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded()));
      assertEquals(((ECPrivateKey) pair.getPrivate()).getS(), ((ECPrivateKey) read).getS());
      assertEquals(Keys.publicKey(read), pair.getPublic());
      // From numbers, Bouncy Castle writes explicit parameters.
      assertEquals(Keys.readPublic(spki), Keys.readPublic(factory.generatePublic(
          factory.getKeySpec(pair.getPublic(), ECPublicKeySpec.class)).getEncoded()));
      assertEquals(Keys.toHex(read),
          Keys.toHex(factory.generatePrivate(factory.getKeySpec(read, ECPrivateKeySpec.class))));

      AlgorithmParameters written = AlgorithmParameters.getInstance("EC", from);
      written.init(new ECGenParameterSpec(curve));
      AlgorithmParameters parsed = AlgorithmParameters.getInstance("EC", to);
      parsed.init(written.getEncoded());
      assertEquals(Keys.curve(read), Curve.find(parsed.getParameterSpec(ECParameterSpec.class)));
      assertEquals(written.getParameterSpec(ECGenParameterSpec.class).getName(),
          parsed.getParameterSpec(ECGenParameterSpec.class).getName());
    }
  }

  @ParameterizedTest
  @EnumSource(Curve.class)
  void keysSurviveSerialisationAndPem(Curve curve) throws Exception {
    KeyPair pair = Keys.generate(curve);
    KeyPair back = (KeyPair) reserialised(pair);
    assertEquals(pair.getPrivate(), back.getPrivate());
    assertEquals(pair.getPublic(), back.getPublic());
    assertNotEquals(pair.getPrivate(), Keys.generate(curve).getPrivate());
    String windows = "\ufeff" + Keys.toPem(pair.getPrivate()).replace("\n", "\r\n");
    assertEquals(pair.getPrivate(), Keys.readPrivate(windows));
    assertEquals(pair.getPublic(), Keys.readPublic(Keys.toPem(pair.getPublic()), curve));
    assertFalse(pair.getPrivate().toString().contains(Keys.toHex(pair.getPrivate())));
  }

  @Test
  void readsAKeySerialisedByTheFirstRelease() throws Exception {
    byte[] stored = hex("aced00057372001a6f72672e6a6164657365616c2e53657269616c697a65644b6579"
        + "00000000000000010200025a00096973507269766174655b0007656e636f6465647400025b427870"
        + "00757200025b42acf317f8060854e002000078700000005b"
        + "3059301306072a8648ce3d020106082a811ccf5501822d03420004" + PAPER_X + PAPER_Y);
    assertEquals(Keys.readPublic("03" + PAPER_X), deserialised(stored));
    stored[stored.length - 1] ^= 1;
    assertRefused(InvalidObjectException.class, "not on", () -> deserialised(stored));
  }

  @Test
  void encryptedPemNeedsItsPassword() throws Exception {
    PrivateKey key = Keys.readPrivate(PAPER_PRIVATE);
    char[] password = "密码🔑".toCharArray();
    byte[] pem = Keys.toEncryptedPem(key, password).getBytes(UTF_8);
    assertEquals(key, Keys.readPrivate(pem, password));
    assertRefused(InvalidKeyException.class, "password", () -> Keys.readPrivate(pem));
  }

  @Test
  void refusesBadKeys() throws Exception {
    KeyFactory factory = KeyFactory.getInstance("EC", OURS);
    ECParameterSpec curve = Curve.SM2.parameters();
    BigInteger n = curve.getOrder();
    BigInteger noInverse = n.subtract(BigInteger.ONE);
    for (BigInteger s : List.of(BigInteger.ZERO, noInverse, n.negate(), n.pow(2))) {
      assertThrows(InvalidKeySpecException.class,
          () -> factory.generatePrivate(new ECPrivateKeySpec(s, curve)));
    }
    PrivateKey one = factory.generatePrivate(new ECPrivateKeySpec(BigInteger.ONE, curve));
    assertEquals(curve.getGenerator(), Keys.publicKey(one).getW());
    assertRefused(InvalidKeySpecException.class, "SubjectPublicKeyInfo",
        () -> factory.generatePublic(new X509EncodedKeySpec(one.getEncoded())));
    assertThrows(InvalidKeyException.class, () -> Keys.readPrivate("zz".repeat(32)));
    assertRefused(InvalidKeyException.class, "not secp256k1",
        () -> Keys.readPrivate(Keys.toPem(one), Curve.SECP256K1));
  }

  @Test
  void generationDrawsOnTheGivenSourceAndRefusesADeadOne() throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("SM2", OURS);
    generator.initialize(256, constant(0x11));
    assertEquals("11".repeat(32), Keys.toHex(generator.generateKeyPair().getPrivate()));
    generator.initialize(256, constant(0));
    assertRefused(ProviderException.class, "random source", generator::generateKeyPair);
  }

  @Test
  void halfAPublicKeyWarnsOrIsRefused() throws Throwable {
    List<String> warnings = warningsOf(() -> {
      assertEquals(Keys.publicKey(Keys.readPrivate(PAPER_X)), Keys.readPublic(PAPER_X));
      Keys.readPublic(PAPER_X, Curve.P256);
      Keys.readPublic((PAPER_X + "\r\n").getBytes(UTF_16));
      Keys.readPublic(PAPER_X + PAPER_Y);
    });
    assertEquals(3, warnings.size());
    assertTrue(warnings.get(0).contains("half a public key"), warnings.get(0));
    assertRefused(InvalidKeyException.class, "half", () -> Keys.readPublicOnly(PAPER_X));
    assertThrows(InvalidKeyException.class, () -> Keys.readPublicOnly(PAPER_X, Curve.P256));
    byte[] pkcs8 = Keys.readPrivate(PAPER_PRIVATE).getEncoded();
    assertRefused(InvalidKeyException.class, "private", () -> Keys.readPublicOnly(pkcs8));
    assertEquals(Keys.readPublic(pkcs8), Keys.readPublicOnly(PAPER_X + PAPER_Y));
  }

  @Test
  void aDestroyedKeyServesNothing() throws Exception {
    KeyPair pair = Keys.generate(Curve.SM2);
    PrivateKey key = pair.getPrivate();
    Signature started = Signature.getInstance("SM3withSM2", OURS);
    started.initSign(key);
    assertFalse(key.isDestroyed());
    key.destroy();
    key.destroy();
    assertTrue(key.isDestroyed());
    assertRefused(SignatureException.class, "destroyed", started::sign);
    assertRefused(InvalidKeyException.class, "destroyed", () -> Sm2.sign(key, bytes(1)));
    assertRefused(IllegalStateException.class, "destroyed", key::getEncoded);
    assertEquals(98, Sm2.encrypt(pair.getPublic(), bytes(1), Sm2.Layout.C1C3C2).length);

    SecretKey secret = KeyGenerator.getInstance("SM4", OURS).generateKey();
    secret.destroy();
    assertRefused(InvalidKeyException.class, "destroyed",
        () -> Cipher.getInstance("SM4", OURS).init(Cipher.ENCRYPT_MODE, secret));
  }

  @Test
  void destroyingAKeyInUseGivesGoodSignaturesAndThenAnError() throws Exception {
    for (int round = 0; round < 20; round++) {
      KeyPair pair = Keys.generate(Curve.SM2);
      PrivateEcKey key = (PrivateEcKey) pair.getPrivate();
      UsableKey inUse = UsableKey.of(Scheme.SM2, key);
      Thread destroyer = new Thread(key::destroy);
      destroyer.start();
      assertRefused(IllegalStateException.class, "destroyed", () -> {
        while (true) {
          assertTrue(key.publicKey.verify(bytes(32), inUse.signDigest(bytes(32))));
        }
      });
      destroyer.join();
    }
  }

  @ParameterizedTest
  @EnumSource(Curve.class)
  void aPreparedKeyIsTheSameKey(Curve curve) throws Exception {
    KeyPair pair = Keys.generate(curve);
    PublicKey prepared = Keys.prepare(pair.getPublic());
    assertEquals(pair.getPublic(), prepared);
    assertEquals(prepared, Keys.fromPoint(curve, Keys.toBytes(prepared)));
    assertEquals(pair.getPrivate(), Keys.fromNumber(curve, Keys.toBytes(pair.getPrivate())));
    Signature theirs =
        Signature.getInstance(curve == Curve.SM2 ? "SM3withSM2" : "SHA256withECDSA", BC);
    theirs.initSign(pair.getPrivate());
    byte[] signature = theirs.sign();
    assertTrue(Signatures.verify(prepared, bytes(0), signature, SignatureOptions.DEFAULTS));
    assertArrayEquals(new boolean[] {true, false}, new BatchVerifier()
        .add(prepared, bytes(0), signature).add(prepared, bytes(1), signature).verify());
    KeyPair other = Keys.generate(curve);
    assertArrayEquals(Keys.diffieHellman(pair.getPrivate(), other.getPublic()),
        Keys.diffieHellman(other.getPrivate(), prepared));
  }

  @SuppressWarnings("serial")
  private static SecureRandom constant(int value) {
    return new SecureRandom() {
      @Override
      public void nextBytes(byte[] bytes) {
        Arrays.fill(bytes, (byte) value);
      }
    };
  }
}
