package org.jadeseal;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.security.cert.CertificateException;

/**
 * What a certificate is serialised as. Users store these, so the class's name and field must never
 * change.
 */
final class SerializedCertificate implements Serializable {
  private static final long serialVersionUID = 1L;

  private final byte[] encoded;

  SerializedCertificate(byte[] encoded) {
    this.encoded = encoded;
  }

  private Object readResolve() throws InvalidObjectException {
    try {
      return Certificates.read(encoded == null ? Native.EMPTY : encoded);
    } catch (CertificateException e) {
      throw new InvalidObjectException("the serialised certificate is invalid: " + e.getMessage());
    }
  }
}
