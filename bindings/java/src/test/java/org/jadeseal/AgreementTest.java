package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.pair;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;
import javax.crypto.KeyAgreement;
import javax.crypto.ShortBufferException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** ECDH and the SM2 key exchange. */
class AgreementTest {
  @ParameterizedTest
  @ValueSource(strings = {"sm2p256v1", "secp256r1", "secp256k1"})
  void ecdhAgreesWithBouncyCastle(String curve) throws Exception {
    KeyPair a = pair(OURS, curve);
    KeyPair b = pair(BC, curve);
    KeyAgreement ours = KeyAgreement.getInstance("ECDH", OURS);
    KeyAgreement theirs = KeyAgreement.getInstance("ECDH", BC);
    ours.init(a.getPrivate());
    theirs.init(b.getPrivate());
    for (String algorithm : List.of("SM4", "AES", "AES[192]")) {
      ours.doPhase(b.getPublic(), true);
      theirs.doPhase(a.getPublic(), true);
      assertArrayEquals(theirs.generateSecret(algorithm).getEncoded(),
          ours.generateSecret(algorithm).getEncoded());
    }
    assertThrows(IllegalStateException.class, ours::generateSecret);
    ours.doPhase(b.getPublic(), true);
    byte[] secret = new byte[32];
    assertThrows(ShortBufferException.class, () -> ours.generateSecret(secret, 1));
    assertEquals(32, ours.generateSecret(secret, 0));
    assertArrayEquals(Keys.diffieHellman(b.getPrivate(), a.getPublic()), secret);
    PublicKey other = pair(OURS, curve.endsWith("k1") ? "SM2" : "secp256k1").getPublic();
    assertRefused(InvalidKeyException.class, "secp256k1", () -> ours.doPhase(other, true));
  }

  @ParameterizedTest
  @CsvSource({"true,alice,bob", "false,alice,bob", "true,'',bob"})
  void sm2AgreesWithBouncyCastle(boolean initiator, String name, String peerName) throws Exception {
    byte[] id = name.getBytes(UTF_8);
    byte[] peerId = peerName.getBytes(UTF_8);
    // Bouncy Castle's exchange takes only its own keys.
    KeyPair a = pair(BC, "sm2p256v1");
    KeyPair b = pair(BC, "sm2p256v1");
    KeyPair ephemeralA = pair(BC, "sm2p256v1");
    KeyPair ephemeralB = pair(BC, "sm2p256v1");
    byte[] expected = agree(BC, b, a, new org.bouncycastle.jcajce.spec.SM2KeyExchangeSpec(
        !initiator, ephemeralB.getPrivate(), ephemeralA.getPublic(), peerId, id));
    assertArrayEquals(expected, agree(OURS, a, b,
        new org.bouncycastle.jcajce.spec.SM2KeyExchangeSpec(
            initiator, ephemeralA.getPrivate(), ephemeralB.getPublic(), id, peerId)));
    byte[] longer = agree(OURS, a, b, new SM2KeyExchangeSpec(
        initiator, ephemeralA.getPrivate(), ephemeralB.getPublic(), id, peerId, 48));
    assertEquals(48, longer.length);
    assertArrayEquals(expected, Arrays.copyOf(longer, 16));
    assertRefused(InvalidAlgorithmParameterException.class, "SM2KeyExchangeSpec",
        () -> agree(OURS, a, b, null));
  }

  private static byte[] agree(Provider provider, KeyPair own, KeyPair peer,
      AlgorithmParameterSpec spec) throws Exception {
    KeyAgreement agreement = KeyAgreement.getInstance("SM2", provider);
    agreement.init(own.getPrivate(), spec);
    agreement.doPhase(peer.getPublic(), true);
    return agreement.generateSecret();
  }
}
