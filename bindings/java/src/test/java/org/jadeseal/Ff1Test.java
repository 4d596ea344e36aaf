package org.jadeseal;

import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.Random;
import org.bouncycastle.crypto.engines.SM4Engine;
import org.bouncycastle.crypto.fpe.FPEFF1Engine;
import org.bouncycastle.crypto.params.FPEParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Ff1Test {
  /** Bouncy Castle takes a numeral in one byte, or in two above a radix of 256. */
  private static String byBouncyCastle(byte[] key, String alphabet, String value, byte[] tweak) {
    int width = alphabet.length() > 256 ? 2 : 1;
    ByteBuffer numerals = ByteBuffer.allocate(width * value.length());
    value.chars().map(alphabet::indexOf).forEach(numeral -> numerals.put(
        ByteBuffer.allocate(2).putChar((char) numeral).array(), 2 - width, width));
    FPEFF1Engine engine = new FPEFF1Engine(new SM4Engine());
    engine.init(true, new FPEParameters(new KeyParameter(key), alphabet.length(), tweak));
    engine.processBlock(numerals.array(), 0, numerals.capacity(), numerals.array(), 0);
    StringBuilder result = new StringBuilder();
    for (numerals.rewind(); numerals.hasRemaining(); ) {
      result.append(alphabet.charAt(width == 2 ? numerals.getChar() : numerals.get() & 0xff));
    }
    return result.toString();
  }

  @ParameterizedTest
  @CsvSource({"0,2,20", "0,10,6", "A,26,5", "0,64,4", "一,256,3", "一,20902,2"})
  void agreesWithBouncyCastleOverSm4(char first, int radix, int shortest) throws Exception {
    StringBuilder characters = new StringBuilder();
    for (int i = 0; i < radix; i++) {
      characters.append((char) (first + i));
    }
    String alphabet = characters.toString();
    Random random = new Random(radix);
    try (Ff1 ours = new Ff1(bytes(16), alphabet, "")) {
      for (int length = shortest; length < 130; length += length < 24 ? 1 : 13) {
        String value = new String(
            random.ints(length, first, first + radix).toArray(), 0, length);
        byte[] tweak = bytes(length % 35);
        String expected = byBouncyCastle(bytes(16), alphabet, value, tweak);
        assertEquals(expected, ours.encrypt(value, tweak));
        assertEquals(value, ours.decrypt(expected, tweak));
      }
    }
  }

  @Test
  void separatorsStayAndMistakesAreNamed() throws Exception {
    Ff1 phones = new Ff1(bytes(16), Ff1.DIGITS, "-?");
    String bare = new Ff1(bytes(16)).encrypt("13800138000", new byte[0]);
    assertEquals(bare.substring(0, 3) + "-" + bare.substring(3),
        phones.encrypt("138-00138000", null));
    assertRefused(IllegalArgumentException.class, "too short", () -> phones.encrypt("12345", null));
    assertRefused(IllegalArgumentException.class, "symbol 2", () -> phones.encrypt("1 2345", null));
    assertRefused(IllegalArgumentException.class, "surrogate",
        () -> phones.encrypt("123456" + Character.MIN_SURROGATE, null));
    assertRefused(InvalidKeyException.class, "16", () -> new Ff1(bytes(32)));
    phones.close();
    assertRefused(IllegalStateException.class, "destroyed", () -> phones.encrypt("123456", null));
  }
}
