package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.util.Arrays;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactorySpi;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** SecretKeyFactory {@code PBKDF2WithHmacSM3}. */
final class Pbkdf2Factory extends SecretKeyFactorySpi {
  /** What Bouncy Castle's derived keys call themselves. */
  private static final String ALGORITHM = "PBKDF2";

  @Override
  protected SecretKey engineGenerateSecret(KeySpec spec) throws InvalidKeySpecException {
    PBEKeySpec given = spec instanceof PBEKeySpec ? (PBEKeySpec) spec : null;
    if (given == null || given.getSalt() == null || given.getKeyLength() % 8 != 0) {
      throw new InvalidKeySpecException(
          "PBKDF2 needs a PBEKeySpec with a salt, an iteration count and a length of whole bytes");
    }
    char[] password = given.getPassword();
    try {
      byte[] bytes = Sm3.pbkdf2(
          password, given.getSalt(), given.getIterationCount(), given.getKeyLength() / 8);
      return new DestroyableSecretKey(bytes, ALGORITHM);
    } catch (IllegalArgumentException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    } finally {
      Arrays.fill(password, '\0');
    }
  }

  @Override
  protected KeySpec engineGetKeySpec(SecretKey key, Class<?> type) throws InvalidKeySpecException {
    if (key instanceof SecretKeySpec && type != null && type.isInstance(key)) {
      return (SecretKeySpec) key;
    }
    throw new InvalidKeySpecException("a derived key keeps no password, and is a SecretKeySpec");
  }

  @Override
  protected SecretKey engineTranslateKey(SecretKey key) throws InvalidKeyException {
    return new SecretKeySpec(Bytes.ofSecretKey(key), key.getAlgorithm());
  }
}
