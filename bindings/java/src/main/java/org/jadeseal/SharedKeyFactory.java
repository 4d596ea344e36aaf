package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyFactorySpi;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;

/** KeyFactory {@code EC}, shared with other providers as {@link Lookup} says. */
final class SharedKeyFactory extends KeyFactorySpi {
  private final EcKeyFactory own = new EcKeyFactory();
  private final Lookup lookup;

  SharedKeyFactory(Lookup lookup) {
    this.lookup = lookup;
  }

  @Override
  protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
    return lookup.route(CurveOf.spec(spec), InvalidKeySpecException.class,
        () -> own.engineGeneratePublic(spec), () -> others().generatePublic(spec));
  }

  @Override
  protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
    return lookup.route(CurveOf.spec(spec), InvalidKeySpecException.class,
        () -> own.engineGeneratePrivate(spec), () -> others().generatePrivate(spec));
  }

  @Override
  protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> type)
      throws InvalidKeySpecException {
    return lookup.route(CurveOf.key(key), InvalidKeySpecException.class,
        () -> own.engineGetKeySpec(key, type), () -> others().getKeySpec(key, type));
  }

  @Override
  protected Key engineTranslateKey(Key key) throws InvalidKeyException {
    return lookup.route(CurveOf.key(key), InvalidKeyException.class,
        () -> own.engineTranslateKey(key), () -> others().translateKey(key));
  }

  private KeyFactory others() throws NoSuchAlgorithmException {
    return KeyFactory.getInstance(lookup.algorithm);
  }
}
