package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.KeyAgreementSpi;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;

/** A key agreement between two parties, whose secret subclasses compute. */
abstract class BaseAgreement extends KeyAgreementSpi {
  /** Bouncy Castle's way to ask for a size, as in {@code AES[128]}. */
  private static final Pattern SIZED = Pattern.compile("(.+)\\[(\\d{1,6})]");

  private final Scheme scheme;
  private PrivateEcKey key;
  private byte[] secret;

  BaseAgreement(Scheme scheme) {
    this.scheme = scheme;
  }

  /** Takes the parameters, which may be null. */
  abstract void configure(PrivateEcKey own, AlgorithmParameterSpec spec)
      throws InvalidKeyException, InvalidAlgorithmParameterException;

  abstract byte[] agree(PrivateEcKey own, PublicEcKey peer) throws InvalidKeyException;

  @Override
  protected final void engineInit(Key own, SecureRandom random) throws InvalidKeyException {
    try {
      engineInit(own, null, random);
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  @Override
  protected final void engineInit(Key own, AlgorithmParameterSpec spec, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    key = null;
    secret = null;
    PrivateEcKey converted = scheme.privateKey(own);
    configure(converted, spec);
    key = converted;
  }

  @Override
  protected final Key engineDoPhase(Key peer, boolean lastPhase) throws InvalidKeyException {
    if (key == null || !lastPhase) {
      throw new IllegalStateException("call init, and then doPhase once with lastPhase true");
    }
    secret = null;
    secret = agree(key, scheme.publicKey(peer));
    return null;
  }

  @Override
  protected final byte[] engineGenerateSecret() {
    byte[] result = pendingSecret();
    secret = null;
    return result;
  }

  @Override
  protected final int engineGenerateSecret(byte[] output, int offset) throws ShortBufferException {
    int length = pendingSecret().length;
    Bytes.checkRoom(output, offset, length);
    System.arraycopy(secret, 0, output, offset, length);
    Bytes.wipe(engineGenerateSecret());
    return length;
  }

  /** Makes a key of the secret's first bytes, as Bouncy Castle does. */
  @Override
  protected final SecretKey engineGenerateSecret(String algorithm)
      throws NoSuchAlgorithmException, InvalidKeyException {
    if (algorithm == null || algorithm.isEmpty()) {
      throw new NoSuchAlgorithmException("the key's algorithm needs a name");
    }
    Matcher sized = SIZED.matcher(algorithm);
    String name = sized.matches() ? sized.group(1) : algorithm;
    int bits = sized.matches() ? Integer.parseInt(sized.group(2)) : usualBits(name);
    if (bits == 0 || bits % 8 != 0 || bits > 8 * pendingSecret().length) {
      throw new InvalidKeyException(
          "a secret of " + 8 * pendingSecret().length + " bits gives no key of " + bits);
    }
    SecretKey result = new DestroyableSecretKey(Arrays.copyOf(secret, bits / 8), name);
    Bytes.wipe(engineGenerateSecret());
    return result;
  }

  private int usualBits(String algorithm) throws NoSuchAlgorithmException {
    switch (algorithm.toUpperCase(Locale.ROOT)) {
      case "SM4":
        return 128;
      case "AES":
        return 256;
      case "GENERIC":
      case "TLSPREMASTERSECRET":
        return 8 * pendingSecret().length;
      default:
        throw new NoSuchAlgorithmException("give the key's size, as in " + algorithm + "[128]");
    }
  }

  private byte[] pendingSecret() {
    if (secret == null) {
      throw new IllegalStateException("doPhase must come before generateSecret");
    }
    return secret;
  }
}
