package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import java.util.function.Consumer;
import javax.crypto.spec.IvParameterSpec;

/** The key and IV of a ZUC Cipher or Mac, which the JCA starts again after each message. */
final class ZucSetup {
  final byte[] key;
  final byte[] iv;

  /** The library judges the IV when {@code start} passes it on. */
  ZucSetup(int keyBits, Key secret, AlgorithmParameterSpec spec, Consumer<ZucSetup> start)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    key = Bytes.ofSecretKey(secret);
    if (8 * key.length != keyBits) {
      throw new InvalidKeyException(
          "a ZUC-" + keyBits + " key is " + keyBits / 8 + " bytes, not " + key.length);
    }
    if (!(spec instanceof IvParameterSpec)) {
      throw new InvalidAlgorithmParameterException("ZUC needs an IvParameterSpec");
    }
    iv = ((IvParameterSpec) spec).getIV();
    try {
      start.accept(this);
    } catch (IllegalArgumentException e) {
      throw new InvalidAlgorithmParameterException(e.getMessage(), e);
    }
  }
}
