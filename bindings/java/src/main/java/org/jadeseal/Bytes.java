package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Function;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;

/** Conversions to and from byte arrays. */
final class Bytes {
  static final String DESTROYED = "the key has been destroyed";

  /** Work with a password's bytes, which must not outlast it. */
  interface PasswordUse<T, E extends Exception> {
    T with(byte[] password) throws E;
  }

  private Bytes() {}

  static byte[] orEmpty(byte[] bytes) {
    return bytes == null ? Native.EMPTY : bytes;
  }

  static String text(byte[] utf8) {
    return new String(utf8, UTF_8);
  }

  static <T> byte[][] rows(Collection<T> items, Function<? super T, byte[]> row) {
    return items.stream().map(row).toArray(byte[][]::new);
  }

  static byte[][] textRows(Collection<String> texts) {
    return rows(texts, text -> text.getBytes(UTF_8));
  }

  static <T, E extends Exception> T withPassword(char[] password, PasswordUse<T, E> use) throws E {
    byte[] encoded = utf8(password);
    try {
      return use.with(encoded);
    } finally {
      wipe(encoded);
    }
  }

  /** As {@link #withPassword}, but null is passed on for none. */
  static <T, E extends Exception> T withAnyPassword(char[] password, PasswordUse<T, E> use)
      throws E {
    return password == null ? use.with(null) : withPassword(password, use);
  }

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
  private static byte[] utf8(char[] password) {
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

  static void checkRange(byte[] array, int offset, int length) {
    if (offset < 0 || length < 0 || length > array.length - offset) {
      throw new IndexOutOfBoundsException(
          length + " bytes from " + offset + " do not lie in an array of " + array.length);
    }
  }

  /** Whether writing forwards would overwrite input that has not been read. */
  static boolean overtakes(byte[] input, int offset, int length, byte[] output, int outputOffset) {
    return input == output && offset < outputOffset && outputOffset - offset < length;
  }
}
