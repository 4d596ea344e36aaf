package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.util.Arrays;

/**
 * Makes, reads and writes keys. Every method accepts other providers' keys.
 *
 * <p>Reading takes DER, PEM, base64 or hex. A private key may be PKCS#8, SEC1 or a number in hex.
 * A public key may be a SubjectPublicKeyInfo, a point in hex or base64 (compressed or not), a
 * private key, or a certificate, which is not verified. A bare number or point is taken to be on
 * {@link Curve#SM2} unless a curve is given.
 */
public final class Keys {
  private static final SecureRandom RANDOM = new SecureRandom();

  private Keys() {}

  /** Makes a new pair. */
  public static KeyPair generate(Curve curve) {
    return PrivateEcKey.generate(curve, RANDOM);
  }

  /** Derives the public key. */
  public static ECPublicKey publicKey(PrivateKey key) throws InvalidKeyException {
    return PrivateEcKey.from(key).publicKey;
  }

  /** Returns the curve of a public or private key. */
  public static Curve curve(Key key) throws InvalidKeyException {
    return key instanceof PrivateKey
        ? PrivateEcKey.from(key).curve() : PublicEcKey.from(key).curve();
  }

  /** Reads a public key from a file's bytes. */
  public static ECPublicKey readPublic(byte[] saved) throws InvalidKeyException {
    return new PublicEcKey(Native.core().readPublic(saved, Curve.SM2.ordinal()));
  }

  /** Reads a public key from text. */
  public static ECPublicKey readPublic(String text) throws InvalidKeyException {
    return readPublic(text.getBytes(UTF_8));
  }

  /** Reads a public key that must be on this curve. */
  public static ECPublicKey readPublic(String text, Curve curve) throws InvalidKeyException {
    byte[] point = Native.core().readPublic(text.getBytes(UTF_8), curve.ordinal());
    checkCurve(Curve.ofPoint(point), curve);
    return new PublicEcKey(point);
  }

  /** Reads an unencrypted private key from a file's bytes. */
  public static ECPrivateKey readPrivate(byte[] saved) throws InvalidKeyException {
    return new PrivateEcKey(Native.core().readPrivate(saved, Curve.SM2.ordinal(), null));
  }

  /** Reads a private key from a file's bytes, using the password if it is encrypted. */
  public static ECPrivateKey readPrivate(byte[] saved, char[] password) throws InvalidKeyException {
    byte[] encoded = Bytes.utf8(password);
    try {
      return new PrivateEcKey(Native.core().readPrivate(saved, Curve.SM2.ordinal(), encoded));
    } finally {
      Bytes.wipe(encoded);
    }
  }

  /** Reads an unencrypted private key from text. */
  public static ECPrivateKey readPrivate(String text) throws InvalidKeyException {
    return readPrivate(text.getBytes(UTF_8));
  }

  /** Reads an unencrypted private key that must be on this curve. */
  public static ECPrivateKey readPrivate(String text, Curve curve) throws InvalidKeyException {
    PrivateEcKey key =
        new PrivateEcKey(Native.core().readPrivate(text.getBytes(UTF_8), curve.ordinal(), null));
    checkCurve(key.curve(), curve);
    return key;
  }

  /** Writes a private key's number in 64 upper-case digits, or 04, x and y in 130. */
  public static String toHex(Key key) throws InvalidKeyException {
    if (!(key instanceof PrivateKey)) {
      return Bytes.hex(PublicEcKey.from(key).point, 1, 65);
    }
    byte[] number = Native.core().privateNumber(PrivateEcKey.from(key).key);
    String digits = Bytes.hex(number, 0, 32);
    Bytes.wipe(number);
    return digits;
  }

  /** Writes 02 for an even y or 03 for an odd one, and x, in 66 upper-case digits. */
  public static String toCompressedHex(PublicKey key) throws InvalidKeyException {
    byte[] point = PublicEcKey.from(key).point;
    byte[] compressed = Arrays.copyOfRange(point, 1, 34);
    compressed[0] = (byte) (2 + (point[65] & 1));
    return Bytes.hex(compressed, 0, 33);
  }

  /** Writes a {@code PUBLIC KEY} block, or an unencrypted {@code PRIVATE KEY} block. */
  public static String toPem(Key key) throws InvalidKeyException {
    byte[] pem = key instanceof PrivateKey
        ? Native.core().writePrivate(PrivateEcKey.from(key).key, true)
        : Native.core().writePublic(PublicEcKey.from(key).point, true);
    return new String(pem, UTF_8);
  }

  /** Writes an {@code ENCRYPTED PRIVATE KEY} block that OpenSSL reads. */
  public static String toEncryptedPem(PrivateKey key, char[] password) throws InvalidKeyException {
    byte[] encoded = Bytes.utf8(password);
    try {
      return new String(Native.core().writeEncrypted(PrivateEcKey.from(key).key, encoded), UTF_8);
    } finally {
      Bytes.wipe(encoded);
    }
  }

  /** Plain ECDH: returns the shared point's x, which should go through a KDF before use. */
  public static byte[] diffieHellman(PrivateKey key, PublicKey peer) throws InvalidKeyException {
    return Native.core().diffieHellman(PrivateEcKey.from(key).key, PublicEcKey.from(peer).point);
  }

  private static void checkCurve(Curve found, Curve expected) throws InvalidKeyException {
    if (found != expected) {
      throw new InvalidKeyException(
          "the key is on " + found.standardName() + ", not " + expected.standardName());
    }
  }
}
