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
 * <p>Reading takes DER, PEM, base64 or hex. A private key may be PKCS#8, SEC1, PKCS#12 or a bare
 * number. A public key may be a SubjectPublicKeyInfo, a point in hex or base64 (compressed or not),
 * or a certificate, which is not verified. A bare number or point is taken to be on {@link
 * Curve#SM2} unless a curve is given. Doubts about a file go to the logger {@code org.jadeseal}.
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
    return UsableKey.of(Scheme.ANY, key).publicKey;
  }

  /** Returns the curve of a public or private key. */
  public static Curve curve(Key key) throws InvalidKeyException {
    return key instanceof PrivateKey
        ? UsableKey.of(Scheme.ANY, key).publicKey.curve() : PublicEcKey.from(key).curve();
  }

  /**
   * Returns an equal key with a table of 86 KiB, which speeds up verification and encryption. The
   * table repays its making after about a dozen uses.
   */
  public static ECPublicKey prepare(PublicKey key) throws InvalidKeyException {
    return PublicEcKey.from(key).prepared();
  }

  /** Takes a point in 65 bytes, in 64 without the 04, or compressed in 33. */
  public static ECPublicKey fromPoint(Curve curve, byte[] point) throws InvalidKeyException {
    return new PublicEcKey(Native.core().decodePoint(curve.number(), point));
  }

  /** Takes a big-endian private number in 32 bytes. */
  public static ECPrivateKey fromNumber(Curve curve, byte[] number) throws InvalidKeyException {
    return PrivateEcKey.of(curve, number);
  }

  /** Reads a public key or certificate from a file's bytes, and refuses any private key. */
  public static ECPublicKey readPublicOnly(byte[] saved) throws InvalidKeyException {
    return new PublicEcKey(Native.core().readPublic(saved, Curve.SM2.number()));
  }

  /** Reads a public key or certificate from text, and refuses any private key. */
  public static ECPublicKey readPublicOnly(String text) throws InvalidKeyException {
    return readPublicOnly(text.getBytes(UTF_8));
  }

  /** Reads a public key or certificate that must be on this curve, and refuses any private key. */
  public static ECPublicKey readPublicOnly(String text, Curve curve) throws InvalidKeyException {
    return onCurve(Native.core().readPublic(text.getBytes(UTF_8), curve.number()), curve);
  }

  /**
   * Like {@link #readPublicOnly(byte[])}, which is the call for another party's key, but also takes
   * a private key. It logs a warning for a bare number, which may be half a public key.
   */
  public static ECPublicKey readPublic(byte[] saved) throws InvalidKeyException {
    return new PublicEcKey(Native.core().readAnyAsPublic(saved, Curve.SM2.number()));
  }

  /** {@link #readPublic(byte[])} for text. */
  public static ECPublicKey readPublic(String text) throws InvalidKeyException {
    return readPublic(text.getBytes(UTF_8));
  }

  /** {@link #readPublic(byte[])} for text and a key that must be on this curve. */
  public static ECPublicKey readPublic(String text, Curve curve) throws InvalidKeyException {
    return onCurve(Native.core().readAnyAsPublic(text.getBytes(UTF_8), curve.number()), curve);
  }

  /** Reads an unencrypted private key from a file's bytes. */
  public static ECPrivateKey readPrivate(byte[] saved) throws InvalidKeyException {
    return PrivateEcKey.read(saved, Curve.SM2, null);
  }

  /** Reads a private key from a file's bytes, using the password if it is encrypted. */
  public static ECPrivateKey readPrivate(byte[] saved, char[] password) throws InvalidKeyException {
    return Bytes.withPassword(password, encoded -> PrivateEcKey.read(saved, Curve.SM2, encoded));
  }

  /** Reads an unencrypted private key from text. */
  public static ECPrivateKey readPrivate(String text) throws InvalidKeyException {
    return readPrivate(text.getBytes(UTF_8));
  }

  /** Reads an unencrypted private key that must be on this curve. */
  public static ECPrivateKey readPrivate(String text, Curve curve) throws InvalidKeyException {
    PrivateEcKey key = PrivateEcKey.read(text.getBytes(UTF_8), curve, null);
    onCurve(key.publicKey.point, curve);
    return key;
  }

  /** Writes a private key's number in 32 bytes, or 04, x and y in 65. */
  public static byte[] toBytes(Key key) throws InvalidKeyException {
    return key instanceof PrivateKey ? PrivateEcKey.from(key).write(Native.RAW)
        : Arrays.copyOfRange(PublicEcKey.from(key).point, 1, PublicEcKey.POINT_LENGTH);
  }

  /** Writes a private key's number in 64 upper-case digits, or 04, x and y in 130. */
  public static String toHex(Key key) throws InvalidKeyException {
    if (!(key instanceof PrivateKey)) {
      return Bytes.hex(PublicEcKey.from(key).point, 1, 65);
    }
    byte[] number = toBytes(key);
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
    return Bytes.text(key instanceof PrivateKey ? PrivateEcKey.from(key).write(Native.PEM)
        : Native.core().writePublic(PublicEcKey.from(key).point, Native.PEM));
  }

  /** Writes an {@code ENCRYPTED PRIVATE KEY} block that OpenSSL reads. */
  public static String toEncryptedPem(PrivateKey key, char[] password) throws InvalidKeyException {
    return toEncryptedPem(key, password, Protection.AES);
  }

  /** Writes an {@code ENCRYPTED PRIVATE KEY} block with this protection. */
  public static String toEncryptedPem(PrivateKey key, char[] password, Protection protection)
      throws InvalidKeyException {
    Handle handle = PrivateEcKey.from(key).handle;
    return Bytes.text(Bytes.withPassword(password, encoded -> Native.core().writeEncrypted(
        handle, Native.PEM, encoded, protection.cipher, protection.iterations)));
  }

  /** Plain ECDH: returns the shared point's x, which should go through a KDF before use. */
  public static byte[] diffieHellman(PrivateKey key, PublicKey peer) throws InvalidKeyException {
    PublicEcKey other = PublicEcKey.from(peer);
    return Native.core().diffieHellman(PrivateEcKey.from(key).handle, other.point, other.table);
  }

  private static PublicEcKey onCurve(byte[] point, Curve expected) throws InvalidKeyException {
    Curve found = Curve.ofPoint(point);
    if (found != expected) {
      throw new InvalidKeyException(
          "the key is on " + found.standardName() + ", not " + expected.standardName());
    }
    return new PublicEcKey(point);
  }
}
