package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.cert.CertPathBuilder;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertPathBuilderResult;
import java.security.cert.CertPathBuilderSpi;
import java.security.cert.CertPathParameters;
import java.security.cert.CertSelector;
import java.security.cert.PKIXBuilderParameters;
import java.security.cert.PKIXCertPathBuilderResult;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509CertSelector;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** CertPathBuilder {@code PKIX}. A target with no SM2 or secp256k1 in it goes to the JDK's. */
final class PkixBuilder extends CertPathBuilderSpi {
  @Override
  public CertPathBuilderResult engineBuild(CertPathParameters given)
      throws CertPathBuilderException, InvalidAlgorithmParameterException {
    if (!(given instanceof PKIXBuilderParameters)) {
      throw new InvalidAlgorithmParameterException("PKIX takes PKIXBuilderParameters");
    }
    PKIXBuilderParameters parameters = (PKIXBuilderParameters) given;
    GeneralSecurityException first = null;
    for (X509Certificate target : targets(parameters)) {
      PkixSettings settings = new PkixSettings(parameters);
      try {
        return build(target, settings, parameters.getMaxPathLength());
      } catch (GeneralSecurityException e) {
        first = first == null ? e : first;
      }
    }
    if (first != null) {
      throw new CertPathBuilderException(first.getMessage(), first);
    }
    try {
      return CertPathBuilder.getInstance("PKIX").build(parameters);
    } catch (NoSuchAlgorithmException e) {
      throw new CertPathBuilderException("no other provider has PKIX", e);
    }
  }

  private static List<X509Certificate> targets(PKIXParameters parameters)
      throws InvalidAlgorithmParameterException {
    CertSelector selector = parameters.getTargetCertConstraints();
    if (!(selector instanceof X509CertSelector)) {
      throw new InvalidAlgorithmParameterException("the target needs an X509CertSelector");
    }
    X509Certificate named = ((X509CertSelector) selector).getCertificate();
    Stream<X509Certificate> all =
        named != null ? Stream.of(named) : PkixSettings.stored(parameters, selector).stream();
    return all.filter(PkixSettings::needsJadeseal).collect(Collectors.toList());
  }

  private static CertPathBuilderResult build(
      X509Certificate target, PkixSettings settings, int mostCas) throws GeneralSecurityException {
    List<X509Certificate> found =
        settings.trust(settings.anchors(), PkixSettings.stored(settings.parameters, null), true)
            .validate(target, Trust.Purpose.ANY);
    TrustAnchor anchor = PkixValidator.validate(new X509Path(found), found, settings);
    List<X509Certificate> path = found.subList(0, found.size() - 1);
    long cas = path.stream().skip(1)
        .filter(ca -> !ca.getSubjectX500Principal().equals(ca.getIssuerX500Principal())).count();
    if (mostCas >= 0 && cas > mostCas) {
      throw new CertPathBuilderException("the path has " + cas + " CAs; the limit is " + mostCas);
    }
    return new PKIXCertPathBuilderResult(new X509Path(path), anchor, null, target.getPublicKey());
  }
}
