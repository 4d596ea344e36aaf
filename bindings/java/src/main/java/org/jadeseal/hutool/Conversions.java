package org.jadeseal.hutool;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Base64;
import java.util.regex.Pattern;
import org.jadeseal.Curve;
import org.jadeseal.Keys;

/** Hutool's ways with text, keys and exceptions. */
final class Conversions {
  private static final Pattern HEX = Pattern.compile("\\p{XDigit}*");
  /** A private number with Java's sign byte. */
  private static final int LONGEST_NUMBER = 33;
  private static final int LONGEST_POINT = 65;

  interface Call<T> {
    T run() throws GeneralSecurityException;
  }

  private Conversions() {}

  static <T> T unchecked(Call<T> call) {
    try {
      return call.run();
    } catch (GeneralSecurityException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /** Not for secrets. */
  static String hex(byte[] bytes) {
    StringBuilder digits = new StringBuilder(2 * bytes.length);
    for (byte value : bytes) {
      digits.append(Integer.toHexString(0x100 | value & 0xff), 1, 3);
    }
    return digits.toString();
  }

  static byte[] fromHex(String digits) {
    if (digits.length() % 2 != 0 || !HEX.matcher(digits).matches()) {
      throw new IllegalArgumentException("the text is not an even number of hex digits");
    }
    byte[] bytes = new byte[digits.length() / 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Integer.parseInt(digits.substring(2 * i, 2 * i + 2), 16);
    }
    return bytes;
  }

  static byte[] fromHexOrBase64(String text) {
    return HEX.matcher(text).matches() ? fromHex(text)
        : Base64.getMimeDecoder().decode(text.replace('-', '+').replace('_', '/'));
  }

  /** A number may have lost its leading zeros or gained a sign byte, as BigInteger writes it. */
  static PrivateKey privateKey(byte[] bytes) throws InvalidKeyException {
    if (bytes.length > LONGEST_NUMBER) {
      return Keys.readPrivate(bytes);
    }
    if (bytes.length < 28 || bytes.length == LONGEST_NUMBER && bytes[0] != 0) {
      throw new InvalidKeyException("these " + bytes.length + " bytes are not a private number");
    }
    byte[] number = new byte[32];
    int length = Math.min(bytes.length, number.length);
    System.arraycopy(bytes, bytes.length - length, number, number.length - length, length);
    try {
      return Keys.fromNumber(Curve.SM2, number);
    } finally {
      Arrays.fill(number, (byte) 0);
    }
  }

  static PublicKey publicKey(byte[] bytes) throws InvalidKeyException {
    return bytes.length > LONGEST_POINT
        ? Keys.readPublicOnly(bytes) : Keys.fromPoint(Curve.SM2, bytes);
  }
}
