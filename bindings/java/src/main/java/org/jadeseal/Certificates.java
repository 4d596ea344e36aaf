package org.jadeseal;

import java.security.cert.CRLException;
import java.security.cert.Certificate;
import java.security.cert.CertificateEncodingException;
import java.security.cert.CertificateException;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/**
 * Reads certificates and CRLs from DER, PEM, base64 or hex, or out of a PKCS#7 bundle, a PKCS#12
 * store or a CFCA file. Reading proves nothing: see {@link Trust}.
 *
 * <p>Wherever a certificate or CRL is taken, it may be any provider's. Names as text are in the
 * certificate's own order, as in {@code C=CN,O=Bank,CN=Pay}; X500Principal prints the reverse.
 */
public final class Certificates {
  private Certificates() {}

  /** Returns the file's one certificate, or the end of its chain. */
  public static X509Certificate read(byte[] saved) throws CertificateException {
    NativePki core = NativePki.core();
    return EcCertificate.of(core.leaf(core.readCertificates(saved, null)));
  }

  /** Returns every certificate in the file, of which there is at least one. */
  public static List<X509Certificate> readAll(byte[] saved) throws CertificateException {
    return readAll(saved, null);
  }

  /** The same for a PKCS#12 store that needs its password. */
  public static List<X509Certificate> readAll(byte[] saved, char[] password)
      throws CertificateException {
    return decode(Bytes.withAnyPassword(
        password, encoded -> NativePki.core().readCertificates(saved, encoded)));
  }

  /** Returns every CRL in the file, of which there is at least one. */
  public static List<X509CRL> readCrls(byte[] saved) throws CRLException {
    List<X509CRL> crls = new ArrayList<>();
    try {
      for (byte[] der : NativePki.core().readCrls(saved)) {
        crls.add(new EcCrl(der));
      }
    } catch (CertificateException e) {
      throw new CRLException(e.getMessage(), e);
    }
    return Collections.unmodifiableList(crls);
  }

  /** Returns the subject as text, with control characters escaped. */
  public static String subject(X509Certificate certificate) {
    return Bytes.text(NativePki.core().names(der(certificate))[0]);
  }

  /** Writes a {@code CERTIFICATE} block. */
  public static String toPem(X509Certificate certificate) {
    return Bytes.text(NativePki.core().toPem(der(certificate)));
  }

  /** Writes an {@code X509 CRL} block. */
  public static String toPem(X509CRL crl) {
    return Bytes.text(NativePki.core().toPem(der(crl)));
  }

  static List<X509Certificate> decode(byte[][] rows) throws CertificateException {
    List<X509Certificate> certificates = new ArrayList<>();
    for (byte[] der : rows) {
      certificates.add(EcCertificate.of(der));
    }
    return Collections.unmodifiableList(certificates);
  }

  static byte[][] encode(Collection<? extends Certificate> certificates) {
    return Bytes.rows(certificates, Certificates::der);
  }

  static byte[] der(Certificate certificate) {
    try {
      return certificate.getEncoded();
    } catch (CertificateEncodingException e) {
      throw new IllegalArgumentException("the certificate has no encoding", e);
    }
  }

  static byte[] der(X509CRL crl) {
    try {
      return crl.getEncoded();
    } catch (CRLException e) {
      throw new IllegalArgumentException("the CRL has no encoding", e);
    }
  }
}
