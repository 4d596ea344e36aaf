package org.jadeseal;

import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.AlgorithmParametersSpi;
import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.InvalidParameterSpecException;
import java.util.Arrays;

/**
 * AlgorithmParameters {@code EC}. The JCA never tries a second provider for these, so this class
 * does: otherwise installing Jadeseal first would break certificates and TLS on P-384.
 */
final class EcParameters extends AlgorithmParametersSpi {
  /** A provider that also passes on other curves could pass them back here. */
  private static final ThreadLocal<Boolean> DELEGATING = new ThreadLocal<>();

  private Curve curve;
  private AlgorithmParameters other;

  private interface Initializer {
    void init(AlgorithmParameters parameters) throws GeneralSecurityException, IOException;
  }

  static void checkFormat(String format) throws IOException {
    if (format != null && !format.equalsIgnoreCase("ASN.1")) {
      throw new IOException("the only format is ASN.1");
    }
  }

  @Override
  protected void engineInit(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
    curve = Curve.find(spec);
    if (curve == null && !delegate(parameters -> parameters.init(spec))) {
      throw new InvalidParameterSpecException("no installed provider knows this curve");
    }
  }

  @Override
  protected void engineInit(byte[] der) throws IOException {
    curve = Arrays.stream(Curve.values())
        .filter(known -> Arrays.equals(known.encodedOid(), der)).findFirst().orElse(null);
    if (curve == null && !delegate(parameters -> parameters.init(der))) {
      throw new IOException("no installed provider reads these curve parameters");
    }
  }

  @Override
  protected void engineInit(byte[] der, String format) throws IOException {
    checkFormat(format);
    engineInit(der);
  }

  private boolean delegate(Initializer initializer) {
    if (DELEGATING.get() != null) {
      return false;
    }
    DELEGATING.set(true);
    try {
      for (Provider provider : Security.getProviders()) {
        try {
          if (provider.getService("AlgorithmParameters", "EC") != null) {
            other = AlgorithmParameters.getInstance("EC", provider);
            initializer.init(other);
            return true;
          }
        } catch (GeneralSecurityException | IOException e) {
          other = null;
        }
      }
      return false;
    } finally {
      DELEGATING.remove();
    }
  }

  @Override
  protected <T extends AlgorithmParameterSpec> T engineGetParameterSpec(Class<T> type)
      throws InvalidParameterSpecException {
    if (curve == null) {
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
    return curve == null ? other.getEncoded() : curve.encodedOid();
  }

  @Override
  protected byte[] engineGetEncoded(String format) throws IOException {
    checkFormat(format);
    return engineGetEncoded();
  }

  @Override
  protected String engineToString() {
    return curve == null ? other.toString() : curve.standardName() + " (" + curve.oid() + ")";
  }
}
