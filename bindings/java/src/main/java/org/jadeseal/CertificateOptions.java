package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.PublicKey;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * What a new certificate or request is to say. Each method returns a changed copy. A request takes
 * only the subject, the other names, the challenge password and the ID.
 */
public final class CertificateOptions extends Options<CertificateOptions> {
  /** What a new certificate's key is for. */
  public enum Profile {
    /** Signing certificates and CRLs. */
    CA,
    /** Signing data. */
    SIGN,
    /** Receiving encrypted keys or data. */
    ENCRYPT,
    /** A TLS server, which needs a DNS name or an IP address. */
    TLS_SERVER,
    /** A TLS client. */
    TLS_CLIENT,
    /** The signing half of a TLCP server's pair. */
    TLCP_SERVER_SIGN,
    /** Its encryption half. */
    TLCP_SERVER_ENCRYPT,
    /** The signing half of a TLCP client's pair. */
    TLCP_CLIENT_SIGN,
    /** Its encryption half. */
    TLCP_CLIENT_ENCRYPT,
    /** Signing time stamps. */
    TIME_STAMP
  }

  byte[] request;
  byte[] subject;
  PublicKey key;
  List<String> altNames = Collections.emptyList();
  Profile profile = Profile.SIGN;
  List<String> usages = Collections.emptyList();
  List<String> crlUrls = Collections.emptyList();
  List<String> issuerUrls = Collections.emptyList();
  List<String> ocspUrls = Collections.emptyList();
  byte[] challenge;
  int pathLength = UNSET;
  long start = UNSET;
  int days = UNSET;
  byte[] id;

  private CertificateOptions() {}

  /** A signing certificate for 365 days from now, for a name such as {@code C=CN,O=Bank,CN=Pay}. */
  public static CertificateOptions forSubject(String subject) {
    return new CertificateOptions().withSubject(subject);
  }

  /** The same for a request's subject, other names and key. Issuing checks its signature. */
  public static CertificateOptions forRequest(CertificateRequest request) {
    return new CertificateOptions().changed(copy -> copy.request = request.getEncoded());
  }

  /** Sets the subject, whose parts stand in the order in which they are written. */
  public CertificateOptions withSubject(String name) {
    return changed(copy -> copy.subject = name.getBytes(UTF_8));
  }

  /** Sets the key to certify. */
  public CertificateOptions withKey(PublicKey subjectKey) {
    return changed(copy -> copy.key = Objects.requireNonNull(subjectKey));
  }

  /** Adds {@code DNS:host}, {@code email:box@host}, {@code URI:...} or {@code IP:address}. */
  public CertificateOptions withAltName(String name) {
    return changed(copy -> copy.altNames = joined(altNames, Collections.singleton(name)));
  }

  /** Sets what the key is for. */
  public CertificateOptions withProfile(Profile use) {
    return changed(copy -> copy.profile = Objects.requireNonNull(use));
  }

  /** Adds an extended key usage: an OID, or a name such as {@code codeSigning}. */
  public CertificateOptions withExtendedUsage(String usage) {
    return changed(copy -> copy.usages = joined(usages, Collections.singleton(usage)));
  }

  /** Adds a place where the issuer's CRL is. */
  public CertificateOptions withCrlUrl(String url) {
    return changed(copy -> copy.crlUrls = joined(crlUrls, Collections.singleton(url)));
  }

  /** Adds a place where the issuer's certificate is. */
  public CertificateOptions withIssuerUrl(String url) {
    return changed(copy -> copy.issuerUrls = joined(issuerUrls, Collections.singleton(url)));
  }

  /** Adds a place where the issuer's OCSP service answers. */
  public CertificateOptions withOcspUrl(String url) {
    return changed(copy -> copy.ocspUrls = joined(ocspUrls, Collections.singleton(url)));
  }

  /** Sets the password that a new request holds in the clear, or that issuing requires of one. */
  public CertificateOptions withChallenge(String password) {
    return changed(copy -> copy.challenge = password.getBytes(UTF_8));
  }

  /** Limits how many CAs, 0 to 255, may stand below this CA. */
  public CertificateOptions withPathLength(int most) {
    if (most < 0 || most > 255) {
      throw new IllegalArgumentException("a path length is 0 to 255, not " + most);
    }
    return changed(copy -> copy.pathLength = most);
  }

  /** Sets its first second. */
  public CertificateOptions withStart(Instant time) {
    return changed(copy -> copy.start = seconds(time));
  }

  /** Sets how long it lasts. */
  public CertificateOptions withDays(int count) {
    return changed(copy -> copy.days = positive(count, "days"));
  }

  /** Sets the ID in every SM2 signature that is made or checked. */
  public CertificateOptions withId(byte[] signerId) {
    return changed(copy -> copy.id = SM2ParameterSpec.checkedCopy(signerId));
  }
}
