package org.jadeseal;

import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.Support.hex;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.security.AlgorithmParameterGenerator;
import java.security.AlgorithmParameters;
import java.security.InvalidKeyException;
import java.security.Provider;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SM4's MACs, key wrapping, XTS, GCM streams and parameter generators. */
class Sm4UsesTest {
  private static final SecretKey KEY = new SecretKeySpec(bytes(16), "SM4");

  @ParameterizedTest
  @ValueSource(strings = {"SM4-CMAC", "SM4CMAC", "SM4-GMAC", "SM4GMAC"})
  void macsMatchBouncyCastle(String name) throws Exception {
    SecretKey key = KeyGenerator.getInstance(name, OURS).generateKey();
    boolean gmac = name.contains("GMAC");
    Mac ours = Mac.getInstance(name, OURS);
    for (int length : new int[] {0, 15, 16, 321, 20000}) {
      Mac theirs = Mac.getInstance(name, BC);
      AlgorithmParameterSpec iv = gmac ? new IvParameterSpec(bytes(12)) : null;
      theirs.init(key, iv);
      ours.init(key, iv);
      ours.update(bytes(400));
      ours.reset();
      byte[] tag = theirs.doFinal(bytes(length));
      assertArrayEquals(tag, ours.doFinal(bytes(length)));
      if (gmac) {
        assertRefused(IllegalStateException.class, "new IV", ours::doFinal);
      } else {
        assertArrayEquals(tag, ours.doFinal(bytes(length)));
        assertArrayEquals(tag, Sm4.cmac(key.getEncoded(), bytes(length)));
      }
    }
    assertRefused(InvalidKeyException.class, "16 bytes", () -> ours.init(
        new SecretKeySpec(bytes(3), "SM4"), gmac ? new IvParameterSpec(bytes(12)) : null));
  }

  @ParameterizedTest
  @CsvSource({"SM4WRAP,16", "SM4WRAP,24", "1.2.156.10197.1.104.11,400"})
  void wrappingMatchesBouncyCastle(String name, int length) throws Exception {
    SecretKey inner = new SecretKeySpec(bytes(length), "HmacSM3");
    Cipher ours = Cipher.getInstance(name, OURS);
    Cipher theirs = Cipher.getInstance(name, BC);
    for (IvParameterSpec iv : new IvParameterSpec[] {null, new IvParameterSpec(bytes(8))}) {
      theirs.init(Cipher.WRAP_MODE, KEY, iv);
      byte[] wrapped = theirs.wrap(inner);
      ours.init(Cipher.WRAP_MODE, KEY, iv);
      assertArrayEquals(wrapped, ours.wrap(inner));
      assertThrows(IllegalBlockSizeException.class,
          () -> ours.wrap(new SecretKeySpec(bytes(17), "HmacSM3")));
      ours.init(Cipher.UNWRAP_MODE, KEY, iv);
      assertEquals(inner, ours.unwrap(wrapped, "HmacSM3", Cipher.SECRET_KEY));
      wrapped[length] ^= 1;
      assertRefused(InvalidKeyException.class, "altered",
          () -> ours.unwrap(wrapped, "HmacSM3", Cipher.SECRET_KEY));
    }
  }

  @Test
  void zeroPaddingLosesTheZerosThatBouncyCastleLoses() throws Exception {
    for (int length : new int[] {3, 16, 20, 40}) {
      List<String> results = new ArrayList<>();
      for (Provider provider : List.of(OURS, BC)) {
        Cipher cipher = Cipher.getInstance("SM4/ECB/ZeroBytePadding", provider);
        cipher.init(Cipher.ENCRYPT_MODE, KEY);
        byte[] sealed = cipher.doFinal(Arrays.copyOf(bytes(2), length));
        cipher.init(Cipher.DECRYPT_MODE, KEY);
        results.add(Arrays.toString(sealed) + Arrays.toString(cipher.doFinal(sealed)));
      }
      assertEquals(results.get(1), results.get(0));
    }
  }

  /** The example of GB/T 17964, and OpenSSL's result for it under IEEE 1619. */
  @ParameterizedTest
  @CsvSource({
    "XTS_GB,2C5C581BD6242FC51E08964FB4F60FDB0BA42F63499279213D318D2C11F6886E903BE7F93A1B3479",
    "XTS_IEEE,B3DB1A3E60408C575D63FF7DB39F83260869F9E2585FEC9F0B863BF8FD784B8627D16C0DB6D2CFC7"})
  void xtsGivesPublishedValues(Sm4.Mode mode, String rest) throws Exception {
    byte[] key = hex("2B7E151628AED2A6ABF7158809CF4F3C000102030405060708090A0B0C0D0E0F");
    byte[] tweak = hex("F0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF");
    byte[] plain = hex("6BC1BEE22E409F96E93D7E117393172AAE2D8A571E03AC9C9EB76FAC45AF8E51"
        + "30C81C46A35CE411E5FBC1191A0A52EFF69F2445DF4F9B17");
    byte[] sealed = hex("E9538251C71D7B80BBE4483FEF497BD1" + rest);
    assertArrayEquals(sealed, Sm4.encrypt(mode, key, tweak, plain));
    assertArrayEquals(plain, Sm4.decrypt(mode, key, tweak, sealed));
  }

  @Test
  void gcmStreamsMatchBouncyCastle() throws Exception {
    Cipher theirs = Cipher.getInstance("SM4/GCM/NoPadding", BC);
    theirs.init(Cipher.ENCRYPT_MODE, KEY, new GCMParameterSpec(128, bytes(12)));
    theirs.updateAAD(bytes(5));
    byte[] sealed = theirs.doFinal(bytes(20000));
    byte[] tag = Arrays.copyOfRange(sealed, 20000, sealed.length);
    byte[] data = bytes(20000);
    try (GcmStream stream = GcmStream.encrypting(bytes(16), bytes(12))) {
      stream.updateAad(bytes(5));
      stream.update(data, 0, 7, data, 0);
      stream.update(data, 7, data.length - 7, data, 7);
      assertThrows(IllegalStateException.class, () -> stream.updateAad(bytes(1)));
      assertArrayEquals(tag, stream.finish());
      assertThrows(IllegalStateException.class, stream::finish);
    }
    assertArrayEquals(Arrays.copyOf(sealed, 20000), data);
    GcmStream opened = GcmStream.decryptingUnverified(bytes(16), bytes(12));
    opened.updateAad(bytes(5));
    assertArrayEquals(bytes(20000), opened.update(data));
    opened.verify(tag);
    GcmStream withoutAad = GcmStream.decryptingUnverified(bytes(16), bytes(12));
    withoutAad.update(data);
    assertThrows(AEADBadTagException.class, () -> withoutAad.verify(tag));
  }

  @ParameterizedTest
  @CsvSource({"SM4,SM4/CBC/NoPadding,16", "SM4-GCM,SM4-GCM,12", "SM4-CCM,SM4-CCM,12"})
  void generatedParametersServeBouncyCastle(String name, String cipher, int ivLength)
      throws Exception {
    var generator = AlgorithmParameterGenerator.getInstance(name, OURS);
    AlgorithmParameters parameters = generator.generateParameters();
    Cipher theirs = Cipher.getInstance(cipher, BC);
    theirs.init(Cipher.ENCRYPT_MODE, KEY, parameters);
    assertEquals(ivLength, theirs.getIV().length);
    assertFalse(
        Arrays.equals(parameters.getEncoded(), generator.generateParameters().getEncoded()));
  }
}
