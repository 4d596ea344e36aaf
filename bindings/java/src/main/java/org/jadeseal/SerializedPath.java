package org.jadeseal;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.security.cert.Certificate;
import java.util.Arrays;

/**
 * What a certification path is serialised as. Users store these, so the class's name and field must
 * never change.
 */
final class SerializedPath implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Certificate[] certificates;

  SerializedPath(Certificate[] certificates) {
    this.certificates = certificates;
  }

  private Object readResolve() throws InvalidObjectException {
    if (certificates == null || Arrays.asList(certificates).contains(null)) {
      throw new InvalidObjectException("the serialised path lacks a certificate");
    }
    return new X509Path(Arrays.asList(certificates));
  }
}
