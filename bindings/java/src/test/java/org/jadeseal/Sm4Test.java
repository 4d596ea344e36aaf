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
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.jcajce.spec.AEADParameterSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** SM4 against Bouncy Castle, and the contracts of Cipher. */
class Sm4Test {
  private static final SecretKey KEY = new SecretKeySpec(bytes(16), "SM4");

  static Stream<String> transformations() {
    return Stream.concat(
        Stream.of("SM4", "SM4/GCM/NoPadding", "SM4/CCM/NoPadding", "SM4-GCM", "SM4-CCM",
            "SM4/CFB8/NoPadding", "SM4/OFB8/NoPadding", "SM4/CBC/ZeroBytePadding"),
        Stream.of("ECB", "CBC", "CTR", "CFB", "OFB").flatMap(mode ->
            Stream.of("No", "PKCS5", "PKCS7").map(pad -> "SM4/" + mode + "/" + pad + "Padding")));
  }

  private static boolean isTagged(String name) {
    return name.contains("CM");
  }

  private static byte[] message(String name, int length) {
    return bytes(name.matches("SM4/(ECB|CBC)/NoPadding") ? length / 16 * 16 : length);
  }

  private static Cipher cipher(String name, Provider provider, int operation) throws Exception {
    Cipher cipher = Cipher.getInstance(name, provider);
    boolean ecb = name.equals("SM4") || name.contains("ECB");
    cipher.init(operation, KEY, ecb ? null : new IvParameterSpec(bytes(isTagged(name) ? 12 : 16)));
    if (isTagged(name)) {
      cipher.updateAAD(bytes(5));
      cipher.updateAAD(ByteBuffer.wrap(bytes(20)));
    }
    return cipher;
  }

  @Test
  void givesTheStandardsExample() throws Exception {
    byte[] block = hex("0123456789abcdeffedcba9876543210");
    assertArrayEquals(hex("681edf34d206965e86b3e94f536e4246"),
        Sm4.encrypt(Sm4.Mode.ECB_NO_PADDING, block, null, block));
  }

  @ParameterizedTest
  @MethodSource("transformations")
  void crossesBothWaysInAnyPieces(String name) throws Exception {
    Random random = new Random(1);
    for (int length : new int[] {0, 1, 15, 16, 17, 32, 100, 20011}) {
      byte[] plain = message(name, length);
      byte[] sealed = cipher(name, BC, Cipher.ENCRYPT_MODE).doFinal(plain);
      assertArrayEquals(sealed, cipher(name, OURS, Cipher.ENCRYPT_MODE).doFinal(plain));
      assertArrayEquals(plain, cipher(name, OURS, Cipher.DECRYPT_MODE).doFinal(sealed));
      assertArrayEquals(sealed, inPieces(cipher(name, OURS, Cipher.ENCRYPT_MODE), plain, random));
      assertArrayEquals(plain, inPieces(cipher(name, OURS, Cipher.DECRYPT_MODE), sealed, random));
    }
  }

  private static byte[] inPieces(Cipher cipher, byte[] input, Random random) throws Exception {
    byte[] output = new byte[cipher.getOutputSize(input.length)];
    int written = 0;
    for (int read = 0; read < input.length; ) {
      int piece = Math.min(random.nextInt(40), input.length - read);
      written += cipher.update(input, read, piece, output, written);
      read += piece;
    }
    return Arrays.copyOf(output, written + cipher.doFinal(output, written));
  }

  @ParameterizedTest
  @MethodSource("transformations")
  void buffersMayOverlapAndMayBeTooShort(String name) throws Exception {
    byte[] plain = message(name, 17003);
    byte[] sealed = cipher(name, BC, Cipher.ENCRYPT_MODE).doFinal(plain);
    for (int operation : new int[] {Cipher.ENCRYPT_MODE, Cipher.DECRYPT_MODE}) {
      byte[] input = operation == Cipher.ENCRYPT_MODE ? plain : sealed;
      byte[] expected = operation == Cipher.ENCRYPT_MODE ? sealed : plain;
      for (int start : new int[] {0, 19, 20, 21, 60}) {
        for (int early : new int[] {0, 5}) {
          byte[] shared = new byte[input.length + 100];
          System.arraycopy(input, early, shared, 20, input.length - early);
          Cipher cipher = cipher(name, OURS, operation);
          byte[] head = new byte[5];
          int first = cipher.update(input, 0, early, head);
          int rest = expected.length - first;
          int length = input.length - early;
          assertThrows(ShortBufferException.class,
              () -> cipher.doFinal(shared, 20, length, new byte[rest - 1]));
          assertEquals(rest, cipher.doFinal(shared, 20, length, shared, start));
          assertTrue(Arrays.equals(expected, first, first + rest, shared, start, start + rest));
        }
      }
      ByteBuffer direct = ByteBuffer.allocateDirect(input.length + 100).put(input).flip();
      ByteBuffer output = direct.duplicate().limit(7 + expected.length - 1).position(7);
      Cipher cipher = cipher(name, OURS, operation);
      assertThrows(ShortBufferException.class, () -> cipher.doFinal(direct, output));
      assertEquals(List.of(0, 7), List.of(direct.position(), output.position()));
      output.limit(7 + expected.length);
      cipher.doFinal(direct, output);
      assertFalse(direct.hasRemaining());
      assertEquals(ByteBuffer.wrap(expected), output.flip().position(7));

      Cipher another = cipher(name, OURS, operation);
      ByteBuffer exact = ByteBuffer.allocate(expected.length);
      another.update(ByteBuffer.wrap(input, 0, 33).asReadOnlyBuffer(), exact);
      another.doFinal(ByteBuffer.wrap(input, 33, input.length - 33), exact);
      assertArrayEquals(expected, exact.array());
    }
  }

  @ParameterizedTest
  @MethodSource("transformations")
  void chosenParametersCrossBothWaysAndACipherIsReusable(String name) throws Exception {
    for (Provider from : List.of(OURS, BC)) {
      Provider to = from == OURS ? BC : OURS;
      Cipher sender = Cipher.getInstance(name, from);
      sender.init(Cipher.ENCRYPT_MODE, KEY);
      AlgorithmParameters parameters = null;
      if (sender.getIV() != null) {
        parameters = AlgorithmParameters.getInstance(
            isTagged(name) ? "SM4-" + name.substring(4, 7) : "SM4", to);
        parameters.init(sender.getParameters().getEncoded());
      }
      byte[] sealed = sender.doFinal(bytes(48));
      Cipher receiver = Cipher.getInstance(name, to);
      receiver.init(Cipher.DECRYPT_MODE, KEY, parameters);
      assertArrayEquals(bytes(48), receiver.doFinal(sealed));
      assertArrayEquals(bytes(48), receiver.doFinal(sealed));
      if (!isTagged(name)) {
        assertArrayEquals(sealed, sender.doFinal(bytes(48)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"SM4/GCM/NoPadding", "SM4/CCM/NoPadding"})
  void aBadTagReleasesNothingAndAnIvServesOnce(String name) throws Exception {
    Cipher sender = cipher(name, OURS, Cipher.ENCRYPT_MODE);
    byte[] sealed = sender.doFinal(bytes(40));
    assertRefused(IllegalStateException.class, "new IV", () -> sender.doFinal(bytes(40)));
    assertRefused(InvalidAlgorithmParameterException.class, "reuse",
        () -> sender.init(Cipher.ENCRYPT_MODE, KEY, new GCMParameterSpec(128, bytes(12))));

    sealed[3] ^= 1;
    byte[] output = new byte[40];
    Cipher receiver = cipher(name, OURS, Cipher.DECRYPT_MODE);
    assertEquals(0, receiver.update(sealed, 0, sealed.length, output));
    assertThrows(IllegalStateException.class, () -> receiver.updateAAD(bytes(1)));
    assertThrows(AEADBadTagException.class, () -> receiver.doFinal(output, 0));
    assertArrayEquals(new byte[40], output);
    assertRefused(AEADBadTagException.class, "shorter", () -> receiver.doFinal(bytes(3)));
    assertThrows(NoSuchPaddingException.class,
        () -> Cipher.getInstance(name.replace("No", "PKCS5"), OURS));
  }

  @Test
  void unusualParametersMatchBouncyCastle() throws Exception {
    assertMatches("SM4/GCM/NoPadding", new GCMParameterSpec(96, bytes(33)));
    assertMatches("SM4/CCM/NoPadding", new GCMParameterSpec(32, bytes(7)));
    assertMatches("SM4/GCM/NoPadding", new AEADParameterSpec(bytes(12), 104, bytes(9)));
    assertMatches("SM4/CTR/NoPadding", new IvParameterSpec(bytes(12)));
    assertMatches("SM4/CFB128/NoPadding", new IvParameterSpec(bytes(16)));
  }

  private static void assertMatches(String name, AlgorithmParameterSpec spec) throws Exception {
    Cipher ours = Cipher.getInstance(name, OURS);
    Cipher theirs = Cipher.getInstance(name, BC);
    ours.init(Cipher.ENCRYPT_MODE, KEY, spec);
    theirs.init(Cipher.ENCRYPT_MODE, KEY, spec);
    assertArrayEquals(theirs.doFinal(bytes(50)), ours.doFinal(bytes(50)), name);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "XTS.*")
  void thePlainApiMatchesBouncyCastle(Sm4.Mode mode) throws Exception {
    String name = "SM4/" + mode.name().substring(0, 3)
        + (mode == Sm4.Mode.ECB || mode == Sm4.Mode.CBC ? "/PKCS7Padding" : "/NoPadding");
    byte[] iv = name.contains("ECB") ? null : bytes(16);
    byte[] sealed = cipher(name, BC, Cipher.ENCRYPT_MODE).doFinal(bytes(32));
    assertArrayEquals(sealed, Sm4.encrypt(mode, bytes(16), iv, bytes(32)));
    assertArrayEquals(bytes(32), Sm4.decrypt(mode, bytes(16), iv, sealed));
  }

  @Test
  void thePlainApiSealsAsBouncyCastleDoes() throws Exception {
    byte[] aad = ByteBuffer.allocate(25).put(bytes(5)).put(bytes(20)).array();
    byte[] gcm = cipher("SM4-GCM", BC, Cipher.ENCRYPT_MODE).doFinal(bytes(30));
    assertArrayEquals(gcm, Sm4.encryptGcm(bytes(16), bytes(12), aad, bytes(30)));
    assertArrayEquals(bytes(30), Sm4.decryptGcm(bytes(16), bytes(12), aad, gcm));
    byte[] ccm = cipher("SM4-CCM", BC, Cipher.ENCRYPT_MODE).doFinal(bytes(30));
    assertArrayEquals(ccm, Sm4.encryptCcm(bytes(16), bytes(12), aad, bytes(30), 8));
    assertArrayEquals(bytes(30), Sm4.decryptCcm(bytes(16), bytes(12), aad, ccm, 8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"SM4/GCM/NoPadding", "SM4/CCM/NoPadding"})
  void oneCipherFollowsChangesOfKeyTagAndDirection(String name) throws Exception {
    Cipher ours = Cipher.getInstance(name, OURS);
    Cipher theirs = Cipher.getInstance(name, BC);
    int[] lengths = {0, 128, 2048, 2049, 32768, 32769};
    for (int i = 0; i < 24; i++) {
      SecretKey key = new SecretKeySpec(Sm3.hash(bytes(i / 5)), 0, 16, "SM4");
      var spec = new GCMParameterSpec(i / 3 % 2 == 0 ? 128 : 96, Sm3.hash(bytes(i)), 0, 12);
      byte[] plain = bytes(lengths[i % lengths.length]);
      theirs.init(Cipher.ENCRYPT_MODE, key, spec);
      byte[] sealed = theirs.doFinal(plain);
      ours.init(Cipher.ENCRYPT_MODE, key, spec);
      assertArrayEquals(sealed, ours.doFinal(plain));
      ours.init(Cipher.DECRYPT_MODE, key, spec);
      assertArrayEquals(plain, ours.doFinal(sealed));
    }
  }

  @Test
  void refusesBadInput() throws Exception {
    byte[] key = bytes(16);
    assertThrows(NoSuchAlgorithmException.class, () -> Cipher.getInstance("SM4/X/NoPadding", OURS));
    assertRefused(InvalidKeyException.class, "not 32",
        () -> Sm4.encrypt(Sm4.Mode.ECB, bytes(32), null, key));
    assertRefused(InvalidAlgorithmParameterException.class, "no IV", () ->
        Cipher.getInstance("SM4", OURS).init(Cipher.ENCRYPT_MODE, KEY, new IvParameterSpec(key)));
    assertRefused(InvalidKeyException.class, "needs the IV",
        () -> Cipher.getInstance("SM4/CBC/NoPadding", OURS).init(Cipher.DECRYPT_MODE, KEY));
    assertRefused(IllegalBlockSizeException.class, "whole blocks",
        () -> Sm4.encrypt(Sm4.Mode.CBC_NO_PADDING, key, key, bytes(17)));
    byte[] unpadded = Sm4.encrypt(Sm4.Mode.ECB_NO_PADDING, key, null, new byte[16]);
    assertRefused(BadPaddingException.class, "padding",
        () -> Sm4.decrypt(Sm4.Mode.ECB, key, null, unpadded));
    assertRefused(IllegalStateException.class, "too long",
        () -> Sm4.encrypt(Sm4.Mode.CTR, key, bytes(15), bytes(4097)));
    assertRefused(IllegalBlockSizeException.class, "longer",
        () -> Sm4.encryptCcm(key, bytes(13), null, bytes(65536), 16));
    for (String der : List.of("", "30", "3003040201", "300504ff000000", "300304010100")) {
      assertThrows(IOException.class,
          () -> AlgorithmParameters.getInstance("SM4-GCM", OURS).init(hex(der)));
    }
  }
}
