package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.Support.hex;
import static org.jadeseal.Support.pair;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SM2 and ECDSA signatures, singly and in batches. */
class SignatureTest {
  @ParameterizedTest
  @CsvSource({"SM3withSM2,sm2p256v1", "1.2.156.10197.1.501,sm2p256v1", "SHA256withECDSA,secp256r1",
      "SHA256withECDSA,secp256k1", "NONEwithECDSA,secp256r1", "NONEwithECDSA,secp256k1"})
  void crossesBothWaysWithEitherSidesKeys(String algorithm, String curve) throws Exception {
    for (Provider from : List.of(OURS, BC)) {
      for (Provider maker : List.of(OURS, BC)) {
        KeyPair pair = pair(maker, curve);
        Signature signer = Signature.getInstance(algorithm, from);
        Signature verifier = Signature.getInstance(algorithm, from == OURS ? BC : OURS);
        signer.initSign(pair.getPrivate());
        verifier.initVerify(pair.getPublic());
        for (int length : new int[] {1, 20, 32, 48, 289, 20000}) {
          byte[] message = bytes(length);
          signer.update(message[0]);
          signer.update(ByteBuffer.wrap(message, 1, length - 1).asReadOnlyBuffer());
          byte[] signature = signer.sign();
          verifier.update(message);
          assertTrue(verifier.verify(signature));
          message[0] ^= 1;
          verifier.update(message);
          assertFalse(verifier.verify(signature));
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5, 8191})
  void theSignerIdCrossesBothWays(int length) throws Exception {
    KeyPair pair = Keys.generate(Curve.SM2);
    byte[] id = bytes(length);
    var theirSpec = new org.bouncycastle.jcajce.spec.SM2ParameterSpec(id);
    Signature theirs = Signature.getInstance("SM3withSM2", BC);
    theirs.setParameter(theirSpec);
    for (AlgorithmParameterSpec spec : List.of(theirSpec, new SM2ParameterSpec(id))) {
      Signature ours = Signature.getInstance("SM3withSM2", OURS);
      ours.initSign(pair.getPrivate());
      ours.setParameter(spec);
      byte[] signature = ours.sign();
      theirs.initVerify(pair.getPublic());
      assertTrue(theirs.verify(signature));
      assertTrue(Sm2.verify(pair.getPublic(), new byte[0], signature, id));
      assertFalse(Sm2.verify(pair.getPublic(), new byte[0], signature));
      theirs.initSign(pair.getPrivate());
      ours.initVerify(pair.getPublic());
      assertTrue(ours.verify(theirs.sign()));
      ours.update(bytes(1));
      assertRefused(
          InvalidAlgorithmParameterException.class, "before", () -> ours.setParameter(spec));
    }
    assertRefused(IllegalArgumentException.class, "8,191",
        () -> Sm2.sign(pair.getPrivate(), id, new byte[8192]));
  }

  @Test
  void aMalformedSignatureIsTreatedAsBouncyCastleTreatsIt() throws Exception {
    KeyPair pair = Keys.generate(Curve.SM2);
    byte[] good = Sm2.sign(pair.getPrivate(), bytes(3));
    byte[] trailing = Arrays.copyOf(good, good.length + 1);
    for (Provider provider : List.of(OURS, BC)) {
      Signature sm2 = Signature.getInstance("SM3withSM2", provider);
      sm2.initVerify(pair.getPublic());
      sm2.update(bytes(3));
      assertFalse(sm2.verify(trailing));
      sm2.update(bytes(3));
      assertTrue(sm2.verify(good));
      Signature ecdsa = Signature.getInstance("SHA256withECDSA", provider);
      ecdsa.initVerify(Keys.generate(Curve.P256).getPublic());
      assertThrows(SignatureException.class, () -> ecdsa.verify(trailing));
    }
    assertRefused(SignatureException.class, "extra bytes",
        () -> Sm2.verify(pair.getPublic(), bytes(3), trailing));
  }

  @Test
  void rawSignaturesKeepTheirLeadingZeros() throws Exception {
    byte[] raw = hex("00".repeat(31) + "01" + "00".repeat(31) + "80");
    assertArrayEquals(hex("300702010102020080"), Sm2.signatureFromRaw(raw));
    assertArrayEquals(raw, Sm2.signatureToRaw(hex("300702010102020080")));
    assertRefused(SignatureException.class, "63", () -> Sm2.signatureFromRaw(bytes(63)));
  }

  @Test
  void plainEcdsaCrossesWithTheJdk() throws Exception {
    KeyPair pair = pair(Security.getProvider("SunEC"), "secp256r1");
    Signature jdk = Signature.getInstance("SHA256withECDSA", "SunEC");
    jdk.initSign(Keys.readPrivate(Keys.toPem(pair.getPrivate())));
    jdk.update(bytes(9));
    assertTrue(Ecdsa.verify(pair.getPublic(), bytes(9), jdk.sign()));
    jdk.initVerify(Keys.publicKey(pair.getPrivate()));
    jdk.update(bytes(9));
    assertTrue(jdk.verify(Ecdsa.sign(pair.getPrivate(), bytes(9))));
  }

  @Test
  void anEmptyDigestIsRefused() throws Exception {
    KeyPair pair = Keys.generate(Curve.P256);
    // An empty digest would be the number zero, which this signs.
    byte[] ofZero = Ecdsa.signDigest(pair.getPrivate(), new byte[32]);
    Signature none = Signature.getInstance("NONEwithECDSA", OURS);
    none.initSign(pair.getPrivate());
    assertRefused(SignatureException.class, "empty", none::sign);
    none.initVerify(pair.getPublic());
    assertRefused(SignatureException.class, "empty", () -> none.verify(ofZero));
    assertRefused(IllegalArgumentException.class, "empty",
        () -> Ecdsa.signDigest(pair.getPrivate(), new byte[0]));
    assertRefused(SignatureException.class, "empty",
        () -> Ecdsa.verifyDigest(pair.getPublic(), new byte[0], ofZero));
  }

  @Test
  void givesTheExampleOfRfc6979() throws Exception {
    PrivateKey key = Keys.readPrivate(
        "C9AFA9D845BA75166B5C215767B1D6934E50C3DB36E89B127B8A622B120F6721", Curve.P256);
    byte[] message = "sample".getBytes(UTF_8);
    SignatureOptions options = SignatureOptions.DEFAULTS.withRaw(true).withDeterministic(true);
    byte[] high = Signatures.sign(key, message, options);
    assertArrayEquals(hex("EFD48B2AACB6A8FD1140DD9CD45E81D69D2C877B56AAF991C34D0EA84EAF3716"
        + "F7CB1C942D657C41D436C7A1B6E29F65F3E900DBB9AFF4064DC4AB2F843ACDA8"), high);
    SignatureOptions low = options.withLowS(true);
    PublicKey verifier = Keys.publicKey(key);
    assertTrue(Signatures.verify(verifier, message, high, options));
    assertFalse(Signatures.verify(verifier, message, high, low));
    assertTrue(Signatures.verify(verifier, message, Signatures.sign(key, message, low), low));
    assertRefused(IllegalArgumentException.class, "ID",
        () -> Signatures.sign(key, message, options.withId(bytes(3))));
  }

  @Test
  void givesTheStandardsZAndE() throws Exception {
    PrivateKey key =
        Keys.readPrivate("3945208F7B2144B13F36E38AC6D39F95889393692860B51A42FB81EF4DF7C5B8");
    PublicKey point = Keys.publicKey(key);
    byte[] message = "message digest".getBytes(UTF_8);
    SignatureOptions usual = SignatureOptions.DEFAULTS;
    assertArrayEquals(hex("B2E14C5C79C6DF5B85F4FE7ED8DB7A262B9DA7E07CCB0EA9F4747B8CCDA8A4F3"),
        Signatures.identityHash(point, usual));
    byte[] e = Signatures.digest(point, message, usual);
    assertArrayEquals(hex("F0B43E94BA45ACCAACE692ED534382EB17E6AB5A19CE7B31F4486FDFC0D28640"), e);
    assertTrue(Sm2.verify(point, message, Signatures.sign(key, e, usual.withPrehashed(true))));
    assertRefused(IllegalArgumentException.class, "low s",
        () -> Signatures.sign(key, message, usual.withLowS(true)));
  }

  @Test
  void aBatchJudgesEachItem() throws Exception {
    BatchVerifier batch = new BatchVerifier();
    boolean[] expected = new boolean[600];
    for (int i = 0; i < expected.length; i++) {
      Curve curve = Curve.values()[i % 3];
      KeyPair pair = Keys.generate(curve);
      expected[i] = i % 7 != 0 && i % 11 != 0;
      byte[] signed = bytes(i % 7 == 0 ? i + 1 : i);
      byte[] id = i % 2 == 0 ? bytes(4) : SM2ParameterSpec.DEFAULT_ID;
      byte[] signature = curve == Curve.SM2
          ? Sm2.sign(pair.getPrivate(), signed, id) : Ecdsa.sign(pair.getPrivate(), signed);
      signature = i % 11 == 0 ? bytes(5) : signature;
      if (i % 6 == 0) {
        batch.add(pair.getPublic(), bytes(i), signature, id);
      } else {
        batch.add(pair.getPublic(), bytes(i), signature);
      }
    }
    assertArrayEquals(expected, batch.verify());
    assertEquals(0, batch.verify().length);
  }
}
