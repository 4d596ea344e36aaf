package org.jadeseal;

import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.Support.hex;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ZucTest {
  @Test
  void publishedSetsThatEndInsideAByte() {
    assertArrayEquals(hex("a6c85fc66afb8533aafc2518dfe784940ee1e4b030238cc800"),
        Zuc.apply(hex("173d14ba5003731d7a60049470f00a29"), Zuc.eea3Iv(0x66035492, 15, 0),
            hex("6cf65340735552ab0c9752fa6f9025fe0bd675d9005875b200"), 193));
    assertArrayEquals(hex("6719a088"), Zuc.mac(hex("47054125561eb2dda94059da05097850"),
        Zuc.eia3Iv(0x561eb2dd, 20, 0), 4, new byte[12], 90));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ZUC-128", "ZUC-256"})
  void theCipherIsBouncyCastles(String name) throws Exception {
    Key key = KeyGenerator.getInstance(name, OURS).generateKey();
    Cipher ours = Cipher.getInstance(name, OURS);
    Cipher theirs = Cipher.getInstance(name, BC);
    ours.init(Cipher.ENCRYPT_MODE, key);
    theirs.init(Cipher.ENCRYPT_MODE, key, ours.getParameters());
    // Bouncy Castle refuses much longer messages.
    for (int length : new int[] {1, 17, 600, 2400}) {
      byte[] expected = theirs.doFinal(bytes(length));
      assertArrayEquals(expected, ours.doFinal(bytes(length)));
      assertArrayEquals(expected, Zuc.apply(key.getEncoded(), ours.getIV(), bytes(length)));
      byte[] shifted = Arrays.copyOf(bytes(length), length + 1);
      ours.update(shifted, 0, length, shifted, 1);
      ours.doFinal();
      assertArrayEquals(expected, Arrays.copyOfRange(shifted, 1, length + 1));
    }
  }

  @ParameterizedTest
  @CsvSource({"ZUC-128,16,16", "ZUC-256,32,25", "ZUC-256-64,32,25", "ZUC-256-32,32,25"})
  void theMacIsBouncyCastles(String name, int keyLength, int ivLength) throws Exception {
    byte[] key = bytes(keyLength);
    byte[] iv = Arrays.copyOf(bytes(17), ivLength);
    iv[ivLength - 1] = 0x2b;
    Mac ours = Mac.getInstance(name, OURS);
    Mac theirs = Mac.getInstance(name, BC);
    ours.init(new SecretKeySpec(key, name), new IvParameterSpec(iv));
    for (int length : IntStream.concat(IntStream.range(0, 50), IntStream.of(1500)).toArray()) {
      theirs.init(new SecretKeySpec(key, name), new IvParameterSpec(iv));
      byte[] tag = theirs.doFinal(bytes(length));
      ours.update((byte) 1);
      ours.reset();
      assertArrayEquals(tag, ours.doFinal(bytes(length)), length + " bytes");
      assertTrue(Zuc.verify(key, iv, tag.length, bytes(length), tag));
      assertFalse(Zuc.verify(key, iv, tag.length, bytes(length + 1), tag));
    }
  }

  @Test
  void aBatchGivesWhatSingleCallsDo() {
    List<byte[]> keys = Collections.nCopies(20, bytes(16));
    List<byte[]> ivs = IntStream.range(0, 20).mapToObj(i -> Zuc.eea3Iv(-i, 1, 1)).toList();
    List<byte[]> packets = IntStream.range(0, 20).mapToObj(i -> bytes(37 * i)).toList();
    List<byte[]> encrypted = Zuc.applyEach(keys, ivs, packets);
    List<byte[]> tags = Zuc.macEach(keys, ivs, 4, packets);
    for (int i = 0; i < 20; i++) {
      assertArrayEquals(Zuc.apply(bytes(16), ivs.get(i), bytes(37 * i)), encrypted.get(i));
      assertArrayEquals(Zuc.mac(bytes(16), ivs.get(i), 4, packets.get(i)), tags.get(i));
    }
    assertRefused(IllegalArgumentException.class, "19 IVs were given for 20",
        () -> Zuc.applyEach(keys, ivs.subList(1, 20), packets));
  }

  @Test
  void wrongLengthsAreNamed() throws Exception {
    Cipher cipher = Cipher.getInstance("ZUC-128", OURS);
    Key key = new SecretKeySpec(bytes(16), "ZUC-128");
    assertRefused(InvalidKeyException.class, "needs an Iv",
        () -> cipher.init(Cipher.DECRYPT_MODE, key));
    assertRefused(InvalidKeyException.class, "16 bytes, not 32",
        () -> cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(bytes(32), "ZUC-128")));
    assertRefused(InvalidAlgorithmParameterException.class, "IV is 16 bytes",
        () -> cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(bytes(23))));
    assertRefused(IllegalArgumentException.class, "0 to 31", () -> Zuc.eea3Iv(0, -1, 0));
    assertRefused(IllegalArgumentException.class, "last byte",
        () -> Zuc.apply(bytes(16), bytes(16), bytes(2), -1));
  }
}
