package org.jadeseal;

import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.AlgorithmParametersSpi;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.InvalidParameterSpecException;

/**
 * AlgorithmParameters {@code EC}. The JCA never tries a second provider for these, so this class
 * does: otherwise installing Jadeseal first would break certificates and TLS on P-384.
 */
final class EcParameters extends AlgorithmParametersSpi {
  private final boolean named;
  private Curve curve;
  /** Null while the curve is ours to describe. */
  private AlgorithmParameters other;

  private interface Initializer<E extends Exception> {
    void init(AlgorithmParameters parameters) throws E;
  }

  EcParameters(boolean named) {
    this.named = named;
  }

  static void checkFormat(String format) throws IOException {
    if (format != null && !format.equalsIgnoreCase("ASN.1")) {
      throw new IOException("the only format is ASN.1");
    }
  }

  @Override
  protected void engineInit(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
    if (!start(Curve.find(spec), InvalidParameterSpecException.class, other -> other.init(spec))) {
      throw new InvalidParameterSpecException("no installed provider knows this curve");
    }
  }

  @Override
  protected void engineInit(byte[] der) throws IOException {
    engineInit(der, null);
  }

  @Override
  protected void engineInit(byte[] der, String format) throws IOException {
    if (!start(Curve.withEncodedOid(der), IOException.class,
        format == null ? other -> other.init(der) : other -> other.init(der, format))) {
      throw new IOException("no installed provider reads these curve parameters");
    }
    if (other == null) {
      checkFormat(format);
    }
  }

  /** Returns whether any provider took the curve, or throws the first one's refusal. */
  private <E extends Exception> boolean start(Curve known, Class<E> refusal, Initializer<E> step)
      throws E {
    curve = known;
    other = null;
    if (known == Curve.SM2 || named && known != null) {
      return true;
    }
    E first = null;
    for (Provider provider : Security.getProviders()) {
      try {
        other = Lookup.<AlgorithmParameters, E>askOthers(() -> {
          AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC", provider);
          step.init(parameters);
          return parameters;
        });
        return true;
      } catch (NoSuchAlgorithmException e) {
        // This provider has no curves.
      } catch (RuntimeException e) {
        throw e;
      } catch (Exception e) {
        first = first == null ? refusal.cast(e) : first;
      }
    }
    if (known == null && first != null) {
      throw first;
    }
    return known != null;
  }

  @Override
  protected <T extends AlgorithmParameterSpec> T engineGetParameterSpec(Class<T> type)
      throws InvalidParameterSpecException {
    if (other != null) {
      return other.getParameterSpec(type);
    }
    if (type.isAssignableFrom(ECParameterSpec.class)) {
      return type.cast(curve.parameters());
    }
    if (type.isAssignableFrom(ECGenParameterSpec.class)) {
      // The JDK's TLS code expects the OID as the name.
      return type.cast(new ECGenParameterSpec(curve.oid()));
    }
    throw new InvalidParameterSpecException("a curve is no " + type.getName());
  }

  @Override
  protected byte[] engineGetEncoded() throws IOException {
    return other != null ? other.getEncoded() : curve.encodedOid();
  }

  @Override
  protected byte[] engineGetEncoded(String format) throws IOException {
    if (other != null) {
      return other.getEncoded(format);
    }
    checkFormat(format);
    return engineGetEncoded();
  }

  @Override
  protected String engineToString() {
    return other != null ? other.toString() : curve.standardName() + " (" + curve.oid() + ")";
  }
}
