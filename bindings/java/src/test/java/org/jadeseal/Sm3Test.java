package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.Support.hex;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.security.InvalidParameterException;
import java.security.MessageDigest;
import java.util.List;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** SM3, HMAC and PBKDF2. */
class Sm3Test {
  @Test
  void givesTheStandardsExample() {
    assertArrayEquals(hex("66c7f0f462eeedd9d1f2d46bdc10e4e24167c4875cf2f7a2297da02b8f4ba8e0"),
        Sm3.hash("abc".getBytes(UTF_8)));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 55, 56, 64, 320, 321, 700, 8192, 20001})
  void digestAndMacMatchBouncyCastleWhenSplitClonedAndReused(int length) throws Exception {
    byte[] message = bytes(length);
    SecretKey key = new SecretKeySpec(bytes(length % 101), "HmacSM3");
    Mac theirs = Mac.getInstance("HmacSM3", BC);
    theirs.init(key);
    byte[] expectedMac = theirs.doFinal(message);
    byte[] expected = MessageDigest.getInstance("SM3", BC).digest(message);
    assertArrayEquals(expectedMac, Sm3.hmac(key.getEncoded(), message));

    MessageDigest digest = MessageDigest.getInstance("SM3", OURS);
    Mac mac = Mac.getInstance("HMAC-SM3", OURS);
    mac.init(key);
    for (int split : new int[] {0, length / 2, length}) {
      for (int i = 0; i < split; i++) {
        digest.update(message[i]);
        mac.update(message[i]);
      }
      for (MessageDigest each : List.of((MessageDigest) digest.clone(), digest)) {
        each.update(message, split, length - split);
        assertArrayEquals(expected, each.digest());
      }
      for (Mac each : List.of((Mac) mac.clone(), mac)) {
        each.update(message, split, length - split);
        assertArrayEquals(expectedMac, each.doFinal());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"password", "密码🔑"})
  void pbkdf2MatchesBouncyCastle(String password) throws Exception {
    PBEKeySpec spec = new PBEKeySpec(password.toCharArray(), bytes(16), 100, 400);
    SecretKey theirs = SecretKeyFactory.getInstance("PBKDF2WithHmacSM3", BC).generateSecret(spec);
    SecretKey ours = SecretKeyFactory.getInstance("PBKDF2WithHmacSM3", OURS).generateSecret(spec);
    assertArrayEquals(theirs.getEncoded(), ours.getEncoded());
    assertEquals(theirs.getAlgorithm(), ours.getAlgorithm());
    assertRefused(IllegalArgumentException.class, "surrogate",
        () -> Sm3.pbkdf2(new char[] {'\ud83d'}, bytes(8), 1, 16));
  }

  @ParameterizedTest
  @ValueSource(strings = {"SM4", "HmacSM3"})
  void generatedKeysHaveBouncyCastlesSize(String algorithm) throws Exception {
    KeyGenerator ours = KeyGenerator.getInstance(algorithm, OURS);
    assertEquals(KeyGenerator.getInstance(algorithm, BC).generateKey().getEncoded().length,
        ours.generateKey().getEncoded().length);
    assertNotEquals(ours.generateKey(), ours.generateKey());
    assertThrows(InvalidParameterException.class, () -> ours.init(129));
  }
}
