package org.jadeseal;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;

/** Makes certificates, with random serial numbers, and CRLs. It keeps no database. */
public final class Issuer {
  private Issuer() {}

  /**
   * Makes a certificate for the key's own public half, signed by it. If its provider keeps its
   * number, the options must have that half.
   */
  public static X509Certificate selfSign(PrivateKey key, CertificateOptions options)
      throws GeneralSecurityException {
    return make(UsableKey.signing(Scheme.ANY, key, options.key).handle, null, options);
  }

  /** Issues a certificate under a CA. One that outlives the CA is a logged warning. */
  public static X509Certificate issue(Credential ca, CertificateOptions options)
      throws GeneralSecurityException {
    return make(ca.handle(), Certificates.encode(ca.certificates()), options);
  }

  /** Makes a CA's full CRL. */
  public static X509CRL issueCrl(Credential ca, CrlOptions options)
      throws GeneralSecurityException {
    return new EcCrl(NativePki.core().issueCrl(ca.handle(),
        Certificates.encode(ca.certificates()), options.id, Certificates.encode(options.revoked),
        options.reasons, Bytes.rows(options.serials, BigInteger::toByteArray),
        options.serialReasons, Bytes.rows(options.previous, Certificates::der), options.start,
        options.days));
  }

  private static X509Certificate make(Handle key, byte[][] issuer, CertificateOptions options)
      throws GeneralSecurityException {
    byte[] point = options.key == null ? null : PublicEcKey.from(options.key).point;
    return EcCertificate.of(NativePki.core().issue(key, issuer, options.id, options.request,
        options.challenge, options.subject, point, Bytes.textRows(options.altNames),
        options.profile.ordinal() + 1, Bytes.textRows(options.usages),
        Bytes.textRows(options.crlUrls), Bytes.textRows(options.issuerUrls),
        Bytes.textRows(options.ocspUrls), options.pathLength, options.start, options.days));
  }
}
