package org.jadeseal;

import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.Arrays;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;

/** Ciphers {@code ZUC-128} and {@code ZUC-256}. */
final class ZucCipher extends BaseCipher {
  private final Handle state = new Handle();
  private final Provider provider;
  private final int keyBits;
  private ZucSetup setup;
  private boolean running;

  ZucCipher(Provider provider, int keyBits) {
    this.provider = provider;
    this.keyBits = keyBits;
  }

  @Override
  protected void engineSetMode(String mode) throws NoSuchAlgorithmException {
    if (!mode.equalsIgnoreCase("NONE") && !mode.equalsIgnoreCase("ECB")) {
      throw new NoSuchAlgorithmException("ZUC is a stream cipher, and has no mode " + mode);
    }
  }

  @Override
  protected void engineSetPadding(String padding) throws NoSuchPaddingException {
    if (!padding.equalsIgnoreCase("NoPadding")) {
      throw new NoSuchPaddingException("ZUC is a stream cipher, and has no padding " + padding);
    }
  }

  @Override
  protected int engineGetBlockSize() {
    return 0;
  }

  @Override
  protected int engineGetKeySize(Key key) throws InvalidKeyException {
    return 8 * Bytes.ofSecretKey(key).length;
  }

  @Override
  int updateLength(int length) {
    return length;
  }

  @Override
  int finalLength(int length) {
    return length;
  }

  @Override
  protected byte[] engineGetIV() {
    return setup == null ? null : setup.iv.clone();
  }

  @Override
  protected AlgorithmParameters engineGetParameters() {
    if (setup == null) {
      return null;
    }
    try {
      AlgorithmParameters parameters = AlgorithmParameters.getInstance("ZUC-" + keyBits, provider);
      parameters.init(new IvParameterSpec(setup.iv));
      return parameters;
    } catch (GeneralSecurityException e) {
      throw new ProviderException(e);
    }
  }

  @Override
  protected void engineInit(
      int operation, Key key, AlgorithmParameters parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    try {
      AlgorithmParameterSpec iv =
          parameters == null ? null : parameters.getParameterSpec(IvParameterSpec.class);
      engineInit(operation, key, iv, random);
    } catch (InvalidParameterSpecException e) {
      throw new InvalidAlgorithmParameterException("ZUC needs an IvParameterSpec", e);
    }
  }

  @Override
  protected void engineInit(
      int operation, Key key, AlgorithmParameterSpec spec, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    boolean drawn = spec == null && encrypts(operation);
    setup = new ZucSetup(keyBits, key, drawn ? draw(random) : spec, this::start);
  }

  /** ZUC-256's is in 25 bytes, the only form that Bouncy Castle reads. */
  private IvParameterSpec draw(SecureRandom random) {
    byte[] iv = new byte[keyBits == 128 ? 16 : 25];
    (random == null ? new SecureRandom() : random).nextBytes(iv);
    for (int i = 17; i < iv.length; i++) {
      iv[i] &= 0x3f;
    }
    return new IvParameterSpec(iv);
  }

  private void start(ZucSetup given) {
    NativeZuc.core().cipherStart(state, given.key, given.iv);
    running = true;
  }

  @Override
  protected byte[] engineUpdate(byte[] input, int offset, int length) {
    byte[] output = new byte[length];
    apply(input, offset, length, output, 0);
    return output;
  }

  @Override
  protected int engineUpdate(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException {
    Bytes.checkRoom(output, outputOffset, length);
    if (Bytes.overtakes(input, offset, length, output, outputOffset)) {
      apply(Arrays.copyOfRange(input, offset, offset + length), 0, length, output, outputOffset);
    } else {
      apply(input, offset, length, output, outputOffset);
    }
    return length;
  }

  @Override
  protected byte[] engineDoFinal(byte[] input, int offset, int length) {
    byte[] output = engineUpdate(input, offset, length);
    running = false;
    return output;
  }

  @Override
  protected int engineDoFinal(byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws ShortBufferException {
    engineUpdate(input, offset, length, output, outputOffset);
    running = false;
    return length;
  }

  private void apply(byte[] input, int offset, int length, byte[] output, int outputOffset) {
    if (length > 0) {
      if (!running) {
        start(setup);
      }
      NativeZuc.core().cipherApply(state, input, offset, length, output, outputOffset);
    }
  }
}
