package org.jadeseal.hutool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jadeseal.hutool.Conversions.fromHex;
import static org.jadeseal.hutool.Conversions.fromHexOrBase64;
import static org.jadeseal.hutool.Conversions.hex;
import static org.jadeseal.hutool.Conversions.unchecked;

import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SignatureException;
import java.util.Base64;
import java.util.Locale;
import org.jadeseal.Curve;
import org.jadeseal.Keys;
import org.jadeseal.SignatureOptions;
import org.jadeseal.Signatures;
import org.jadeseal.Sm2;

/**
 * Hutool's class of this name, with its defaults: 04, C1, C3, C2, DER signatures and UTF-8. Bad
 * input is an IllegalArgumentException. Once it is set up, threads may share an instance.
 */
public final class SM2 {
  private volatile PrivateKey privateKey;
  private volatile PublicKey publicKey;
  private volatile Sm2.Layout layout = Sm2.Layout.C1C3C2;
  private volatile SignatureOptions options = SignatureOptions.DEFAULTS;

  /** Makes a new pair. */
  public SM2() {
    this((PrivateKey) null, null);
  }

  /** Reads keys in hex or base64. Either may be null. */
  public SM2(String privateKey, String publicKey) {
    this(privateKey == null ? null : unchecked(() -> Keys.readPrivate(privateKey)),
        publicKey == null ? null : unchecked(() -> Keys.readPublicOnly(publicKey)));
  }

  /** Reads a private number, x and y, each in hex. The number, or x and y, may be null. */
  public SM2(String privateKey, String x, String y) {
    this(privateKey, x == null && y == null ? null : "04" + padded(x) + padded(y));
  }

  /** Reads a number or PKCS#8, and a point or SubjectPublicKeyInfo. Either may be null. */
  public SM2(byte[] privateKey, byte[] publicKey) {
    this(privateKey == null ? null : unchecked(() -> Conversions.privateKey(privateKey)),
        publicKey == null ? null : unchecked(() -> Conversions.publicKey(publicKey)));
  }

  /** Takes any provider's keys. Either may be null; if both are, it makes a new pair. */
  public SM2(PrivateKey privateKey, PublicKey publicKey) {
    KeyPair pair = privateKey == null && publicKey == null
        ? Keys.generate(Curve.SM2) : new KeyPair(publicKey, privateKey);
    setPrivateKey(pair.getPrivate());
    setPublicKey(pair.getPublic());
  }

  private static String padded(String coordinate) {
    return String.format("%064x", new BigInteger(coordinate, 16));
  }

  /** Replaces the private key. */
  public SM2 setPrivateKey(PrivateKey key) {
    privateKey = key == null ? null
        : unchecked(() -> Conversions.privateKey(Keys.toBytes(onSm2(key))));
    return this;
  }

  /** Replaces the public key. */
  public SM2 setPublicKey(PublicKey key) {
    publicKey = key == null ? null
        : unchecked(() -> Keys.fromPoint(Curve.SM2, Keys.toBytes(onSm2(key))));
    return this;
  }

  private static Key onSm2(Key key) throws InvalidKeyException {
    if (Keys.curve(key) != Curve.SM2) {
      throw new InvalidKeyException("SM2 needs a key on sm2p256v1");
    }
    return key;
  }

  /** Takes Bouncy Castle's {@code SM2Engine.Mode} or an {@link Sm2.Layout}, for encrypting. */
  public SM2 setMode(Enum<?> mode) {
    layout = Sm2.Layout.valueOf(mode.name());
    return this;
  }

  /** Makes and takes signatures as r and s in 64 bytes. */
  public SM2 usePlainEncoding() {
    options = options.withRaw(true);
    return this;
  }

  /** Returns the private key, or null. */
  public PrivateKey getPrivateKey() {
    return privateKey;
  }

  /** Returns the public key, or null. */
  public PublicKey getPublicKey() {
    return publicKey;
  }

  /** Returns the private key's PKCS#8 in base64, or null. */
  public String getPrivateKeyBase64() {
    return privateKey == null ? null : base64(privateKey);
  }

  /** Returns the public key's SubjectPublicKeyInfo in base64, or null. */
  public String getPublicKeyBase64() {
    return publicKey == null ? null : base64(publicKey);
  }

  /** By way of PEM, since the JDK's encoder would index a table by the secret. */
  private static String base64(Key key) {
    String pem = unchecked(() -> Keys.toPem(key));
    return pem.substring(pem.indexOf('\n'), pem.lastIndexOf("-----END")).replace("\n", "");
  }

  /** Returns the private number in 32 bytes. */
  public byte[] getD() {
    return unchecked(() -> Keys.toBytes(present(privateKey, "private")));
  }

  /** Returns the private number in 64 lower-case digits. */
  public String getDHex() {
    char[] digits = unchecked(() -> Keys.toHex(present(privateKey, "private"))).toCharArray();
    for (int i = 0; i < digits.length; i++) {
      digits[i] |= 'a' - 'A';
    }
    return new String(digits);
  }

  /** Returns the public point in 33 or 65 bytes. */
  public byte[] getQ(boolean compressed) {
    PublicKey key = present(publicKey, "public");
    return unchecked(() -> compressed ? fromHex(Keys.toCompressedHex(key)) : Keys.toBytes(key));
  }

  /** Encrypts. */
  public byte[] encrypt(byte[] data) {
    return unchecked(() -> Sm2.encrypt(present(publicKey, "public"), data, layout));
  }

  /** Encrypts. The key's type must be {@code PublicKey}, here and below. */
  public byte[] encrypt(byte[] data, Enum<?> keyType) {
    require(keyType, KeyType.PublicKey);
    return encrypt(data);
  }

  /** Encrypts text. */
  public byte[] encrypt(String data, Enum<?> keyType) {
    return encrypt(data.getBytes(UTF_8), keyType);
  }

  /** Encrypts to hex. */
  public String encryptHex(byte[] data, Enum<?> keyType) {
    return hex(encrypt(data, keyType));
  }

  /** Encrypts text to hex. */
  public String encryptHex(String data, Enum<?> keyType) {
    return hex(encrypt(data, keyType));
  }

  /** Encrypts to base64. */
  public String encryptBase64(byte[] data, Enum<?> keyType) {
    return Base64.getEncoder().encodeToString(encrypt(data, keyType));
  }

  /** Encrypts text to base64. */
  public String encryptBase64(String data, Enum<?> keyType) {
    return encryptBase64(data.getBytes(UTF_8), keyType);
  }

  /** Encrypts text to upper-case hex. */
  public String encryptBcd(String data, Enum<?> keyType) {
    return encryptHex(data, keyType).toUpperCase(Locale.ROOT);
  }

  /** Decrypts any layout. */
  public byte[] decrypt(byte[] data) {
    return unchecked(() -> Sm2.decrypt(present(privateKey, "private"), data));
  }

  /** Decrypts. The key's type must be {@code PrivateKey}, here and below. */
  public byte[] decrypt(byte[] data, Enum<?> keyType) {
    require(keyType, KeyType.PrivateKey);
    return decrypt(data);
  }

  /** Decrypts hex or base64. */
  public byte[] decrypt(String data, Enum<?> keyType) {
    return decrypt(fromHexOrBase64(data), keyType);
  }

  /** Decrypts hex or base64 to text. */
  public String decryptStr(String data, Enum<?> keyType) {
    return new String(decrypt(data, keyType), UTF_8);
  }

  /** Decrypts hex. */
  public byte[] decryptFromBcd(String data, Enum<?> keyType) {
    return decrypt(fromHex(data), keyType);
  }

  /** Signs under the default ID. */
  public byte[] sign(byte[] data) {
    return sign(data, null);
  }

  /** Signs under an ID, or the default one if that is null. */
  public byte[] sign(byte[] data, byte[] id) {
    return unchecked(() -> Signatures.sign(present(privateKey, "private"), data, under(id)));
  }

  /** Signs a message in hex, and returns hex. */
  public String signHex(String dataHex) {
    return signHex(dataHex, null);
  }

  /** The same under an ID in hex. */
  public String signHex(String dataHex, String idHex) {
    return hex(sign(fromHex(dataHex), idHex == null ? null : fromHex(idHex)));
  }

  /** The newer name of {@link #signHex(String)}. */
  public String signHexFromHex(String dataHex) {
    return signHex(dataHex);
  }

  /** The newer name of {@link #signHex(String, String)}. */
  public String signHexFromHex(String dataHex, String idHex) {
    return signHex(dataHex, idHex);
  }

  /** Checks a signature under the default ID. A malformed one is false. */
  public boolean verify(byte[] data, byte[] signature) {
    return verify(data, signature, null);
  }

  /** The same under an ID, or the default one if that is null. */
  public boolean verify(byte[] data, byte[] signature, byte[] id) {
    return unchecked(() -> {
      try {
        return Signatures.verify(present(publicKey, "public"), data, signature, under(id));
      } catch (SignatureException e) {
        return false;
      }
    });
  }

  /** Checks a signature in hex of a message in hex. */
  public boolean verifyHex(String dataHex, String signatureHex) {
    return verifyHex(dataHex, signatureHex, null);
  }

  /** The same under an ID in hex. */
  public boolean verifyHex(String dataHex, String signatureHex, String idHex) {
    return verify(fromHex(dataHex), fromHex(signatureHex), idHex == null ? null : fromHex(idHex));
  }

  private SignatureOptions under(byte[] id) {
    return id == null ? options : options.withId(id);
  }

  private static <K> K present(K key, String kind) {
    if (key == null) {
      throw new IllegalArgumentException("this call needs the " + kind + " key");
    }
    return key;
  }

  private static void require(Enum<?> given, KeyType needed) {
    if (!given.name().equals(needed.name())) {
      throw new IllegalArgumentException("this call takes KeyType." + needed + ", not " + given);
    }
  }
}
