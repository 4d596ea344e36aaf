package org.jadeseal;

import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.function.Function;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherSpi;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/** What the ciphers share: wrapping keys, and ByteBuffers that may overlap or be exactly full. */
abstract class BaseCipher extends CipherSpi {
  private static final int MUCH_HELD = 65536;

  /** Exactly how many bytes an update would write. */
  abstract int updateLength(int length);

  /** The most bytes that doFinal would write. */
  abstract int finalLength(int length);

  /** Refuses more input of this length, before it is copied, if the cipher has a limit. */
  <E extends Exception> void admit(int length, Function<String, E> refusal) throws E {}

  static boolean encrypts(int operation) {
    return operation == Cipher.ENCRYPT_MODE || operation == Cipher.WRAP_MODE;
  }

  @Override
  protected final void engineInit(int operation, Key key, SecureRandom random)
      throws InvalidKeyException {
    try {
      engineInit(operation, key, (AlgorithmParameterSpec) null, random);
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  /**
   * JDK 17's cipher streams allocate a new buffer whenever this grows. Rounding it up by an eighth
   * at most, as the JCA allows, keeps them linear while a long message is being held back.
   */
  @Override
  protected final int engineGetOutputSize(int length) {
    int needed = finalLength(length);
    boolean gathering = length > 0 && needed - length > MUCH_HELD;
    return gathering ? needed | (Integer.highestOneBit(needed) / 8 - 1) : needed;
  }

  @Override
  protected final int engineUpdate(ByteBuffer input, ByteBuffer output)
      throws ShortBufferException {
    admit(input.remaining(), IllegalStateException::new);
    byte[] data = peek(input);
    byte[] result = new byte[Math.min(output.remaining(), updateLength(data.length))];
    return commit(input, data, output, result, engineUpdate(data, 0, data.length, result, 0));
  }

  @Override
  protected final int engineDoFinal(ByteBuffer input, ByteBuffer output)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    admit(input.remaining(), IllegalBlockSizeException::new);
    byte[] data = peek(input);
    byte[] result = new byte[Math.min(output.remaining(), finalLength(data.length))];
    return commit(input, data, output, result, engineDoFinal(data, 0, data.length, result, 0));
  }

  private static byte[] peek(ByteBuffer input) {
    byte[] data = new byte[input.remaining()];
    input.duplicate().get(data);
    return data;
  }

  private static int commit(
      ByteBuffer input, byte[] data, ByteBuffer output, byte[] result, int length) {
    input.position(input.limit());
    output.put(result, 0, length);
    Bytes.wipe(data);
    Bytes.wipe(result);
    return length;
  }

  @Override
  protected final byte[] engineWrap(Key key) throws IllegalBlockSizeException, InvalidKeyException {
    byte[] encoded = key.getEncoded();
    if (encoded == null || encoded.length == 0) {
      throw new InvalidKeyException("the key does not reveal its encoding");
    }
    try {
      return engineDoFinal(encoded, 0, encoded.length);
    } catch (BadPaddingException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  protected final Key engineUnwrap(byte[] wrapped, String algorithm, int type)
      throws InvalidKeyException, NoSuchAlgorithmException {
    byte[] encoded = Native.EMPTY;
    try {
      encoded = engineDoFinal(wrapped, 0, wrapped.length);
      if (type == Cipher.SECRET_KEY) {
        if (encoded.length == 0) {
          throw new InvalidKeyException("cannot unwrap the key: it is empty");
        }
        return new DestroyableSecretKey(encoded.clone(), algorithm);
      }
      return decode(encoded, algorithm, type == Cipher.PRIVATE_KEY);
    } catch (IllegalBlockSizeException | BadPaddingException | InvalidKeySpecException
        | IllegalArgumentException e) {
      throw new InvalidKeyException("cannot unwrap the key: " + e.getMessage(), e);
    } finally {
      Bytes.wipe(encoded);
    }
  }

  private static Key decode(byte[] encoded, String algorithm, boolean isPrivate)
      throws InvalidKeySpecException, NoSuchAlgorithmException {
    if (algorithm.equalsIgnoreCase("EC") || algorithm.equalsIgnoreCase("SM2")) {
      try {
        return isPrivate ? PrivateEcKey.decode(encoded) : PublicEcKey.decode(encoded);
      } catch (InvalidKeyException ignored) {
        // An installed provider may know the curve.
      }
    }
    KeyFactory factory = KeyFactory.getInstance(algorithm);
    return isPrivate ? factory.generatePrivate(new PKCS8EncodedKeySpec(encoded))
        : factory.generatePublic(new X509EncodedKeySpec(encoded));
  }
}
