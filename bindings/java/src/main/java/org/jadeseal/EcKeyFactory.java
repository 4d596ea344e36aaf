package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.interfaces.ECKey;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;

/** KeyFactory {@code EC}. When it refuses a curve, the JCA tries the next provider. */
final class EcKeyFactory extends KeyFactorySpi {
  @Override
  protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
    try {
      if (spec instanceof X509EncodedKeySpec) {
        return PublicEcKey.decode(((X509EncodedKeySpec) spec).getEncoded());
      }
      if (spec instanceof ECPublicKeySpec) {
        ECPublicKeySpec numbers = (ECPublicKeySpec) spec;
        return PublicEcKey.of(numbers.getW(), numbers.getParams());
      }
    } catch (InvalidKeyException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
    throw new InvalidKeySpecException("give an X509EncodedKeySpec or the JDK's ECPublicKeySpec");
  }

  @Override
  protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
    try {
      if (spec instanceof PKCS8EncodedKeySpec) {
        return PrivateEcKey.decode(((PKCS8EncodedKeySpec) spec).getEncoded());
      }
      if (spec instanceof ECPrivateKeySpec) {
        ECPrivateKeySpec numbers = (ECPrivateKeySpec) spec;
        return PrivateEcKey.of(numbers.getS(), numbers.getParams());
      }
    } catch (InvalidKeyException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
    throw new InvalidKeySpecException("give a PKCS8EncodedKeySpec or the JDK's ECPrivateKeySpec");
  }

  @Override
  protected <T extends KeySpec> T engineGetKeySpec(Key anyKey, Class<T> type)
      throws InvalidKeySpecException {
    Key key;
    try {
      key = engineTranslateKey(anyKey);
    } catch (InvalidKeyException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
    ECParameterSpec curve = ((ECKey) key).getParams();
    if (key instanceof ECPublicKey) {
      if (type.isAssignableFrom(ECPublicKeySpec.class)) {
        return type.cast(new ECPublicKeySpec(((ECPublicKey) key).getW(), curve));
      }
      if (type.isAssignableFrom(X509EncodedKeySpec.class)) {
        return type.cast(new X509EncodedKeySpec(key.getEncoded()));
      }
    } else if (type.isAssignableFrom(ECPrivateKeySpec.class)) {
      return type.cast(new ECPrivateKeySpec(((ECPrivateKey) key).getS(), curve));
    } else if (type.isAssignableFrom(PKCS8EncodedKeySpec.class)) {
      return type.cast(new PKCS8EncodedKeySpec(key.getEncoded()));
    }
    throw new InvalidKeySpecException("this key has no " + type.getName());
  }

  @Override
  protected Key engineTranslateKey(Key key) throws InvalidKeyException {
    return key instanceof PrivateKey ? PrivateEcKey.from(key) : PublicEcKey.from(key);
  }
}
