package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.cert.CertPath;
import java.security.cert.CertPathParameters;
import java.security.cert.CertPathValidator;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertPathValidatorException.BasicReason;
import java.security.cert.CertPathValidatorResult;
import java.security.cert.CertPathValidatorSpi;
import java.security.cert.CertSelector;
import java.security.cert.PKIXCertPathChecker;
import java.security.cert.PKIXCertPathValidatorResult;
import java.security.cert.PKIXParameters;
import java.security.cert.PKIXReason;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** CertPathValidator {@code PKIX}. A path with no SM2 or secp256k1 in it goes to the JDK's. */
final class PkixValidator extends CertPathValidatorSpi {
  @Override
  public CertPathValidatorResult engineValidate(CertPath path, CertPathParameters parameters)
      throws CertPathValidatorException, InvalidAlgorithmParameterException {
    if (!(parameters instanceof PKIXParameters) || !path.getType().equals("X.509")) {
      throw new InvalidAlgorithmParameterException("PKIX takes an X.509 path and PKIXParameters");
    }
    List<X509Certificate> chain = path.getCertificates().stream()
        .map(X509Certificate.class::cast).collect(Collectors.toList());
    if (chain.stream().noneMatch(PkixSettings::needsJadeseal)) {
      try {
        return CertPathValidator.getInstance("PKIX").validate(path, parameters);
      } catch (NoSuchAlgorithmException e) {
        throw new CertPathValidatorException("no other provider has PKIX", e);
      }
    }
    PkixSettings settings = new PkixSettings((PKIXParameters) parameters);
    return new PKIXCertPathValidatorResult(
        validate(path, chain, settings), null, chain.get(0).getPublicKey());
  }

  /**
   * Validates each certificate as the leaf of those above it. That finds which one fails, and
   * demands the revocation status of each, as PKIX does.
   */
  static TrustAnchor validate(CertPath path, List<X509Certificate> chain, PkixSettings settings)
      throws CertPathValidatorException {
    X509Certificate top = chain.get(chain.size() - 1);
    CertSelector target = settings.parameters.getTargetCertConstraints();
    if (target != null && !target.match(chain.get(0))) {
      throw new CertPathValidatorException("the target does not meet its constraints");
    }
    // A path may end with its anchor.
    boolean anchored = settings.anchor(top) != null;
    List<X509Certificate> below = chain.subList(0, chain.size() - (anchored ? 1 : 0));
    Set<X509Certificate> trusted = new LinkedHashSet<>(settings.anchors());
    trusted.removeIf(anchor -> anchored ? !anchor.equals(top)
        : !anchor.getSubjectX500Principal().equals(top.getIssuerX500Principal()));
    X509Certificate anchor = top;
    for (int index = chain.size() - 1; index >= 0; index--) {
      List<X509Certificate> expected = below.subList(index, below.size());
      List<X509Certificate> found =
          judge(path, index, settings.trust(trusted, expected, index == 0));
      anchor = found.get(found.size() - 1);
      if (!found.subList(0, found.size() - 1).equals(expected)) {
        throw new CertPathValidatorException("the certificates do not each follow from the next",
            null, path, index, PKIXReason.NAME_CHAINING);
      }
      if (settings.lacksCrls() && !expected.isEmpty()) {
        throw new CertPathValidatorException("revocation is enabled, and no CertStore has a CRL",
            null, path, index, BasicReason.UNDETERMINED_REVOCATION_STATUS);
      }
    }
    runCheckers(below, settings.parameters);
    return settings.anchor(anchor);
  }

  private static List<X509Certificate> judge(CertPath path, int index, Trust trust)
      throws CertPathValidatorException {
    try {
      return trust.validate((X509Certificate) path.getCertificates().get(index), Trust.Purpose.ANY);
    } catch (GeneralSecurityException e) {
      String rule = e instanceof RejectedException ? ((RejectedException) e).rule() : "";
      throw new CertPathValidatorException(e.getMessage(), e, path, index, reason(rule));
    }
  }

  /** The core has refused every critical extension that it does not know, so none is left. */
  private static void runCheckers(List<X509Certificate> chain, PKIXParameters parameters)
      throws CertPathValidatorException {
    for (PKIXCertPathChecker checker : parameters.getCertPathCheckers()) {
      checker.init(false);
      for (int index = chain.size() - 1; index >= 0; index--) {
        checker.check(chain.get(index), new HashSet<>());
      }
    }
  }

  private static CertPathValidatorException.Reason reason(String rule) {
    switch (rule) {
      case "signature":
      case "signer-id":
        return BasicReason.INVALID_SIGNATURE;
      case "unknown-issuer":
        return PKIXReason.NO_TRUST_ANCHOR;
      case "not-yet-valid":
        return BasicReason.NOT_YET_VALID;
      case "expired":
        return BasicReason.EXPIRED;
      case "not-ca":
        return PKIXReason.NOT_CA_CERT;
      case "path-length":
        return PKIXReason.PATH_TOO_LONG;
      case "key-usage":
        return PKIXReason.INVALID_KEY_USAGE;
      case "name-constraint":
        return PKIXReason.INVALID_NAME;
      case "extension":
        return PKIXReason.UNRECOGNIZED_CRIT_EXT;
      case "policy":
        return PKIXReason.INVALID_POLICY;
      case "revoked":
        return BasicReason.REVOKED;
      case "revocation-unknown":
        return BasicReason.UNDETERMINED_REVOCATION_STATUS;
      default:
        return BasicReason.UNSPECIFIED;
    }
  }
}
