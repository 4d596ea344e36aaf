package org.jadeseal;

import java.security.InvalidAlgorithmParameterException;
import java.security.cert.CertSelector;
import java.security.cert.CertStore;
import java.security.cert.CertStoreException;
import java.security.cert.PKIXParameters;
import java.security.cert.PKIXRevocationChecker;
import java.security.cert.TrustAnchor;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What PKIXParameters ask of the core. A setting that it cannot honour is refused. */
final class PkixSettings {
  final PKIXParameters parameters;
  private final Map<X509Certificate, TrustAnchor> anchors = new LinkedHashMap<>();
  private final List<X509CRL> crls = new ArrayList<>();
  private final Instant time;

  PkixSettings(PKIXParameters parameters) throws InvalidAlgorithmParameterException {
    this.parameters = parameters;
    time = parameters.getDate() == null ? Instant.now() : parameters.getDate().toInstant();
    refuseIf(time.getEpochSecond() < 0, "a date before 1970");
    Set<String> policies = parameters.getInitialPolicies();
    refuseIf(parameters.isExplicitPolicyRequired() == policies.isEmpty(),
        "initial policies without an explicit policy, or the reverse");
    refuseIf(parameters.isPolicyMappingInhibited() || parameters.isAnyPolicyInhibited(),
        "inhibiting policies from outside the certificates");
    refuseIf(parameters.getCertPathCheckers().stream()
        .anyMatch(PKIXRevocationChecker.class::isInstance), "a PKIXRevocationChecker");
    for (TrustAnchor anchor : parameters.getTrustAnchors()) {
      refuseIf(anchor.getTrustedCert() == null, "an anchor without a certificate");
      refuseIf(anchor.getNameConstraints() != null, "name constraints beside an anchor");
      anchors.put(anchor.getTrustedCert(), anchor);
    }
    if (parameters.isRevocationEnabled()) {
      fromStores(parameters, store -> store.getCRLs(null), X509CRL.class, crls);
    }
  }

  private interface Query {
    Collection<?> of(CertStore store) throws CertStoreException;
  }

  /** Whether the JDK cannot judge this certificate, because of its signature or its curve. */
  static boolean needsJadeseal(X509Certificate certificate) {
    Curve curve = CurveOf.key(certificate.getPublicKey());
    return Signed.isSm(certificate.getSigAlgOID()) || curve != null && curve != Curve.P256;
  }

  Set<X509Certificate> anchors() {
    return anchors.keySet();
  }

  TrustAnchor anchor(X509Certificate certificate) {
    return anchors.get(certificate);
  }

  boolean lacksCrls() {
    return parameters.isRevocationEnabled() && crls.isEmpty();
  }

  /** Policies bind a path to the target, and not the paths to its CAs. */
  Trust trust(
      Collection<X509Certificate> trusted, Collection<X509Certificate> others, boolean ofTarget) {
    Trust trust = Trust.of(trusted).withIntermediates(others).withCrls(crls).withTime(time);
    return ofTarget ? trust.withPolicies(parameters.getInitialPolicies()) : trust;
  }

  static List<X509Certificate> stored(PKIXParameters parameters, CertSelector selector)
      throws InvalidAlgorithmParameterException {
    List<X509Certificate> found = new ArrayList<>();
    fromStores(parameters, store -> store.getCertificates(selector), X509Certificate.class, found);
    return found;
  }

  private static <T> void fromStores(PKIXParameters parameters, Query query, Class<T> type,
      List<T> found) throws InvalidAlgorithmParameterException {
    for (CertStore store : parameters.getCertStores()) {
      try {
        query.of(store).stream().filter(type::isInstance).map(type::cast).forEach(found::add);
      } catch (CertStoreException e) {
        throw new InvalidAlgorithmParameterException("cannot list a CertStore", e);
      }
    }
  }

  private static void refuseIf(boolean asked, String what)
      throws InvalidAlgorithmParameterException {
    if (asked) {
      throw new InvalidAlgorithmParameterException("Jadeseal's PKIX does not support " + what);
    }
  }
}
