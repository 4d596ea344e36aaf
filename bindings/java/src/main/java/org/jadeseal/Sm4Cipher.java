package org.jadeseal;

import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.Arrays;
import java.util.Locale;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;

/** Cipher {@code SM4}: ECB with padding unless the transformation says otherwise. */
final class Sm4Cipher extends BaseCipher {
  private final Provider provider;
  private Sm4Mode mode;
  private Padding padding;
  private Sm4Setup setup;
  /** Additional data that came with the parameters, and so belongs to every message. */
  private byte[] initialAad;
  private Sm4Message message;
  /** The latest setup that encrypts with a tag, whose key and IV must not be used again. */
  private Sm4Setup lastSealing;
  private boolean ivSpent;

  Sm4Cipher(Provider provider, Sm4Mode mode) {
    this.provider = provider;
    this.mode = mode;
    this.padding = mode == Sm4Mode.ECB ? Padding.PKCS7 : Padding.NONE;
  }

  @Override
  protected void engineSetMode(String name) throws NoSuchAlgorithmException {
    String usual = name.toUpperCase(Locale.ROOT).replaceFirst("^([CO]FB)128$", "$1");
    try {
      mode = Sm4Mode.valueOf(usual.equals("SIC") ? "CTR" : usual);
    } catch (IllegalArgumentException e) {
      throw new NoSuchAlgorithmException("SM4's modes are " + Arrays.toString(Sm4Mode.values()), e);
    }
  }

  @Override
  protected void engineSetPadding(String name) throws NoSuchPaddingException {
    padding = Padding.named(name);
    if (padding != Padding.NONE && (mode.isAuthenticated() || mode.isBytewise())) {
      throw new NoSuchPaddingException(mode + " takes only NoPadding");
    }
  }

  @Override
  protected int engineGetBlockSize() {
    return 16;
  }

  @Override
  protected int engineGetKeySize(Key key) throws InvalidKeyException {
    return 8 * Bytes.ofSecretKey(key).length;
  }

  @Override
  int updateLength(int length) {
    return message().updateLength(length);
  }

  @Override
  int finalLength(int length) {
    return message().finalLength(length);
  }

  @Override
  protected byte[] engineGetIV() {
    return setup == null || mode == Sm4Mode.ECB ? null : setup.iv.clone();
  }

  @Override
  protected AlgorithmParameters engineGetParameters() {
    return engineGetIV() == null ? null
        : new Sm4Options(setup.iv, setup.tagLength, Native.EMPTY).toParameters(mode, provider);
  }

  @Override
  protected void engineInit(
      int operation, Key key, AlgorithmParameters parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    Class<? extends AlgorithmParameterSpec> type =
        mode.isAuthenticated() ? GCMParameterSpec.class : IvParameterSpec.class;
    try {
      engineInit(
          operation, key, parameters == null ? null : parameters.getParameterSpec(type), random);
    } catch (InvalidParameterSpecException e) {
      throw new InvalidAlgorithmParameterException(mode + " needs a " + type.getSimpleName(), e);
    }
  }

  @Override
  protected void engineInit(
      int operation, Key key, AlgorithmParameterSpec spec, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    boolean encrypts = encrypts(operation);
    if (spec == null && !encrypts && mode != Sm4Mode.ECB) {
      throw new InvalidAlgorithmParameterException(mode + " needs the IV to decrypt");
    }
    Sm4Options options =
        spec != null ? Sm4Options.read(mode, spec) : Sm4Options.drawn(mode, random);
    Sm4Setup next;
    try {
      next = new Sm4Setup(
          mode, padding, encrypts, Bytes.ofSecretKey(key), options.iv, options.tagLength);
    } catch (IllegalArgumentException e) {
      throw new InvalidAlgorithmParameterException(e.getMessage(), e);
    }
    if (encrypts && mode.isAuthenticated()) {
      if (lastSealing != null && Arrays.equals(lastSealing.iv, next.iv)
          && MessageDigest.isEqual(lastSealing.key, next.key)) {
        throw new InvalidAlgorithmParameterException(mode + " must not reuse an IV with one key");
      }
      lastSealing = next;
    }
    next.follow(setup);
    setup = next;
    initialAad = options.aad;
    message = null;
    ivSpent = false;
  }

  @Override
  protected void engineUpdateAAD(byte[] data, int offset, int length) {
    usableMessage().addAad(data, offset, length);
  }

  @Override
  protected void engineUpdateAAD(ByteBuffer buffer) {
    byte[] data = new byte[buffer.remaining()];
    buffer.get(data);
    engineUpdateAAD(data, 0, data.length);
  }

  @Override
  protected byte[] engineUpdate(byte[] input, int offset, int length) {
    byte[] output = new byte[usableMessage().updateLength(length)];
    message.update(input, offset, length, output, 0);
    return output;
  }

  @Override
  protected int engineUpdate(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException {
    int written = usableMessage().updateLength(length);
    Bytes.checkRoom(output, outputOffset, written);
    message.update(input, offset, length, output, outputOffset);
    return written;
  }

  @Override
  protected byte[] engineDoFinal(byte[] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    try {
      return usableMessage().finish(Bytes.orEmpty(input), offset, length);
    } finally {
      endMessage();
    }
  }

  @Override
  protected int engineDoFinal(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    boolean mayRetry = false;
    try {
      return usableMessage()
          .finish(Bytes.orEmpty(input), offset, length, Bytes.orEmpty(output), outputOffset);
    } catch (ShortBufferException e) {
      mayRetry = true;
      throw e;
    } finally {
      if (!mayRetry) {
        endMessage();
      }
    }
  }

  private void endMessage() {
    message = null;
    ivSpent = setup == lastSealing;
  }

  private Sm4Message usableMessage() {
    if (ivSpent) {
      throw new IllegalStateException(mode + " needs init with a new IV before it encrypts again");
    }
    return message();
  }

  private Sm4Message message() {
    if (message == null) {
      message = setup.start();
      message.aad.add(initialAad, 0, initialAad.length);
    }
    return message;
  }
}
