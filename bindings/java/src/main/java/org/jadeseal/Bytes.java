package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.util.Arrays;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;

/** Conversions to and from byte arrays. */
final class Bytes {
  static final String DESTROYED = "the key has been destroyed";

  private Bytes() {}

  /** The unsigned number in 32 bytes. */
  static BigInteger number(byte[] bytes, int offset) {
    return new BigInteger(1, Arrays.copyOfRange(bytes, offset, offset + 32));
  }

  /** Writes a number in exactly 32 bytes, with its leading zeros and without a sign byte. */
  static void putNumber(BigInteger number, byte[] target, int offset) throws InvalidKeyException {
    if (number == null || number.signum() < 0 || number.bitLength() > 256) {
      throw new InvalidKeyException("a number in the key is absent, negative or over 256 bits");
    }
    byte[] bytes = number.toByteArray();
    int length = Math.min(bytes.length, 32);
    System.arraycopy(bytes, bytes.length - length, target, offset + 32 - length, length);
    wipe(bytes);
  }

  /** Upper-case hex, with no table that a secret would index. */
  static String hex(byte[] bytes, int offset, int length) {
    char[] digits = new char[2 * length];
    for (int i = 0; i < length; i++) {
      digits[2 * i] = digit(bytes[offset + i] >> 4 & 15);
      digits[2 * i + 1] = digit(bytes[offset + i] & 15);
    }
    return new String(digits);
  }

  private static char digit(int value) {
    return (char) ('0' + value + ((9 - value) >> 31 & 'A' - '9' - 1));
  }

  /** A password in UTF-8. Replacing a lone surrogate would make different passwords equal. */
  static byte[] utf8(char[] password) {
    ByteBuffer encoded;
    try {
      encoded = UTF_8.newEncoder().encode(CharBuffer.wrap(password));
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException("the password holds half of a surrogate pair", e);
    }
    byte[] bytes = Arrays.copyOf(encoded.array(), encoded.limit());
    wipe(encoded.array());
    return bytes;
  }

  /** The bytes of a secret key, whatever algorithm it names. */
  static byte[] ofSecretKey(Key key) throws InvalidKeyException {
    if (key instanceof SecretKey && ((SecretKey) key).isDestroyed()) {
      throw new InvalidKeyException(DESTROYED);
    }
    byte[] bytes = key instanceof SecretKey ? key.getEncoded() : null;
    if (bytes == null) {
      throw new InvalidKeyException("a SecretKey that reveals its bytes is needed");
    }
    return bytes;
  }

  static void wipe(byte[] bytes) {
    Arrays.fill(bytes, (byte) 0);
  }

  static void checkRoom(byte[] output, int offset, int needed) throws ShortBufferException {
    int room = output == null ? 0 : output.length - offset;
    if (room < needed) {
      throw new ShortBufferException("the output needs " + needed + " bytes and has " + room);
    }
  }
}
