package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.InvalidKeyException;

/**
 * Format-preserving encryption: FF1 (NIST SP 800-38G) over SM4. Threads may share an instance.
 *
 * <p>Equal values under one key and tweak stay equal, and nothing detects a change. A value that
 * does not suit the alphabet is an IllegalArgumentException.
 */
public final class Ff1 implements AutoCloseable {
  /** The alphabet of card, phone and account numbers. */
  public static final String DIGITS = "0123456789";

  private final Handle state = new Handle();

  /** A key of 16 bytes, for values of decimal digits alone. */
  public Ff1(byte[] key) throws InvalidKeyException {
    this(key, DIGITS, "");
  }

  /**
   * A key of 16 bytes, for values in this alphabet, whose characters are equally long in UTF-8. The
   * separators are ASCII characters that keep their places, unencrypted.
   */
  public Ff1(byte[] key, String alphabet, String separators) throws InvalidKeyException {
    prepare(state, Sm4Setup.checkKey(key), utf8(alphabet), utf8(separators));
  }

  /** Takes a value with a million possible forms, so 6 digits or more. The tweak may be null. */
  public String encrypt(String value, byte[] tweak) {
    return Bytes.text(apply(state, true, Bytes.orEmpty(tweak), utf8(value)));
  }

  /** Reverses {@link #encrypt}. A wrong key or tweak gives a wrong value, not an exception. */
  public String decrypt(String value, byte[] tweak) {
    return Bytes.text(apply(state, false, Bytes.orEmpty(tweak), utf8(value)));
  }

  /** Wipes the key. */
  @Override
  public void close() {
    state.clear();
  }

  /** Encoding alone would turn a lone surrogate into a question mark. */
  private static byte[] utf8(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (!Bytes.text(bytes).equals(text)) {
      throw new IllegalArgumentException("the text holds half of a surrogate pair");
    }
    return bytes;
  }

  private native void prepare(Handle cipher, byte[] key, byte[] alphabet, byte[] separators);

  private native byte[] apply(Handle cipher, boolean encrypts, byte[] tweak, byte[] value);
}
