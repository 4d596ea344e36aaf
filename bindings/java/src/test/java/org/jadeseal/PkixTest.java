package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.deserialised;
import static org.jadeseal.Support.hex;
import static org.jadeseal.Support.pair;
import static org.jadeseal.Support.reserialised;
import static org.jadeseal.TestCa.RECIPIENT;
import static org.jadeseal.TestCa.ROOT;
import static org.jadeseal.TestCa.SIGNER;
import static org.jadeseal.TestCa.SUB;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.Provider;
import java.security.Security;
import java.security.cert.CertPath;
import java.security.cert.CertPathBuilder;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertPathValidator;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertPathValidatorException.BasicReason;
import java.security.cert.CertStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.CollectionCertStoreParameters;
import java.security.cert.PKIXBuilderParameters;
import java.security.cert.PKIXCertPathChecker;
import java.security.cert.PKIXCertPathValidatorResult;
import java.security.cert.PKIXParameters;
import java.security.cert.PKIXReason;
import java.security.cert.TrustAnchor;
import java.security.cert.X509CRL;
import java.security.cert.X509CertSelector;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Set;
import org.bouncycastle.operator.ContentSigner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** CertificateFactory, CertPathValidator and CertPathBuilder, with the provider added last. */
class PkixTest {
  private static final List<X509Certificate> CHAIN = SIGNER.certificates().subList(0, 2);

  private CertificateFactory factory;

  @BeforeEach
  void install() throws Exception {
    Security.addProvider(OURS);
    factory = CertificateFactory.getInstance("X.509", "Jadeseal");
  }

  @AfterEach
  void remove() {
    Security.removeProvider(JadesealProvider.PROVIDER_NAME);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theFactoryReadsOneAtATimeOrAll(boolean pem) throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (X509Certificate one : CHAIN) {
      String text = "0 is a title\n" + Certificates.toPem(one);
      file.write(pem ? text.replace("\n", "\r\n").getBytes(UTF_8) : one.getEncoded());
    }
    X509CRL crl = TestCa.crl(SUB);
    file.write(pem ? Certificates.toPem(crl).getBytes(UTF_8) : crl.getEncoded());
    InputStream in = new ByteArrayInputStream(file.toByteArray());
    assertEquals(CHAIN, List.of(factory.generateCertificate(in), factory.generateCertificate(in)));
    assertEquals(crl, factory.generateCRL(in));
    assertEquals(List.of(), factory.generateCertificates(in));
    assertThrows(CertificateException.class, () -> factory.generateCertificate(in));
    in.reset();
    assertEquals(CHAIN, factory.generateCertificates(in));
    in.reset();
    assertEquals(List.of(crl), factory.generateCRLs(in));
    assertRefused(CertificateException.class, "16 MiB",
        () -> factory.generateCertificate(new ByteArrayInputStream(hex("30847fffffff"))));
    assertRefused(CertificateException.class, "cut short",
        () -> factory.generateCertificate(new ByteArrayInputStream(hex("3082010030"))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"PkiPath", "PKCS7"})
  void encodedPathsCrossBothWays(String encoding) throws Exception {
    CertificateFactory bouncy = CertificateFactory.getInstance("X.509", BC);
    CertPath ours = factory.generateCertPath(CHAIN);
    CertPath theirs =
        bouncy.generateCertPath(new ByteArrayInputStream(ours.getEncoded(encoding)), encoding);
    assertEquals(ours, theirs);
    assertEquals(Set.copyOf(CHAIN), Set.copyOf(factory.generateCertPath(
        new ByteArrayInputStream(theirs.getEncoded(encoding)), encoding).getCertificates()));
    assertEquals(ours, reserialised(ours));
  }

  @Test
  void aSerialisedPathKeepsItsForm() throws Exception {
    assertEquals(factory.generateCertPath(List.of()), deserialised(hex(
        "aced00057372001b6f72672e6a6164657365616c2e53657269616c697a65645061746800000000000000"
        + "010200015b000c6365727469666963617465737400215b4c6a6176612f73656375726974792f63657274"
        + "2f43657274696669636174653b7870757200215b4c6a6176612e73656375726974792e636572742e4365"
        + "7274696669636174653baa4c2bf25fe89c45020000787000000000")));
  }

  private static PKIXBuilderParameters parameters(X509Certificate root, Object... stored)
      throws Exception {
    var parameters = new PKIXBuilderParameters(Set.of(new TrustAnchor(root, null)), null);
    parameters.addCertStore(
        CertStore.getInstance("Collection", new CollectionCertStoreParameters(List.of(stored))));
    return parameters;
  }

  private static PKIXBuilderParameters withCrls(Credential... revoked) throws Exception {
    return parameters(ROOT.certificate(), TestCa.crl(ROOT), TestCa.crl(SUB, revoked),
        SIGNER.certificate(), SUB.certificate());
  }

  private PKIXCertPathValidatorResult validate(
      Provider provider, List<X509Certificate> chain, PKIXParameters parameters) throws Exception {
    return (PKIXCertPathValidatorResult) CertPathValidator.getInstance("PKIX", provider)
        .validate(factory.generateCertPath(chain), parameters);
  }

  /** Bouncy Castle must refuse it too. */
  private void assertFails(CertPathValidatorException.Reason reason, int index,
      List<X509Certificate> chain, PKIXParameters parameters) {
    var e = assertThrows(CertPathValidatorException.class, () -> validate(OURS, chain, parameters));
    assertEquals(List.of(reason, index), List.of(e.getReason(), e.getIndex()), e.getMessage());
    assertThrows(CertPathValidatorException.class, () -> validate(BC, chain, parameters));
  }

  @Test
  void theValidatorAgreesWithBouncyCastle() throws Exception {
    for (Provider provider : List.of(OURS, BC)) {
      var result = validate(provider, CHAIN, withCrls());
      assertEquals(ROOT.certificate(), result.getTrustAnchor().getTrustedCert());
      assertArrayEquals(CHAIN.get(0).getPublicKey().getEncoded(),
          result.getPublicKey().getEncoded());
    }
    validate(OURS, SIGNER.certificates(), withCrls());
    X509Certificate root = ROOT.certificate();
    assertFails(BasicReason.REVOKED, 0, CHAIN, withCrls(SIGNER));
    assertFails(BasicReason.REVOKED, 1, CHAIN,
        parameters(root, TestCa.crl(ROOT, SUB), TestCa.crl(SUB)));
    assertFails(BasicReason.UNDETERMINED_REVOCATION_STATUS, 1, CHAIN, parameters(root));
    assertFails(
        BasicReason.UNDETERMINED_REVOCATION_STATUS, 1, CHAIN, parameters(root, TestCa.crl(SUB)));
    assertFails(PKIXReason.NO_TRUST_ANCHOR, 0, CHAIN.subList(0, 1), withCrls());

    PKIXParameters unchecked = withCrls(SIGNER);
    unchecked.setRevocationEnabled(false);
    validate(OURS, CHAIN, unchecked);
    assertFails(PKIXReason.NAME_CHAINING, 0,
        List.of(CHAIN.get(0), RECIPIENT.certificate(), CHAIN.get(1)), unchecked);
    unchecked.setDate(new Date(1L << 42));
    assertFails(BasicReason.EXPIRED, 1, CHAIN, unchecked);
  }

  @Test
  void noSettingIsIgnored() throws Exception {
    PKIXParameters parameters = withCrls();
    parameters.setExplicitPolicyRequired(true);
    assertThrows(InvalidAlgorithmParameterException.class, () -> validate(OURS, CHAIN, parameters));
    parameters.setInitialPolicies(Set.of("1.2.156.999.1"));
    assertFails(PKIXReason.INVALID_POLICY, 0, CHAIN, parameters);

    PKIXParameters other = withCrls();
    other.setTargetCertConstraints(selecting(RECIPIENT.certificate()));
    assertRefused(CertPathValidatorException.class, "target", () -> validate(OURS, CHAIN, other));
    other.setTargetCertConstraints(null);
    other.addCertPathChecker(new Refusing());
    assertRefused(CertPathValidatorException.class, "CN=Sub", () -> validate(OURS, CHAIN, other));
    other.addCertPathChecker(
        (PKIXCertPathChecker) CertPathValidator.getInstance("PKIX").getRevocationChecker());
    assertThrows(InvalidAlgorithmParameterException.class, () -> validate(OURS, CHAIN, other));
  }

  private static X509CertSelector selecting(X509Certificate target) {
    X509CertSelector selector = new X509CertSelector();
    selector.setSubject(target.getSubjectX500Principal());
    return selector;
  }

  private static CertPath build(X509Certificate target, PKIXBuilderParameters parameters)
      throws Exception {
    parameters.setTargetCertConstraints(selecting(target));
    return CertPathBuilder.getInstance("PKIX", "Jadeseal").build(parameters).getCertPath();
  }

  @Test
  void theBuilderFindsThePath() throws Exception {
    assertEquals(CHAIN, build(CHAIN.get(0), withCrls()).getCertificates());
    assertRefused(
        CertPathBuilderException.class, "revoked", () -> build(CHAIN.get(0), withCrls(SIGNER)));
    assertThrows(CertPathBuilderException.class, () -> build(RECIPIENT.certificate(), withCrls()));
    PKIXBuilderParameters direct = withCrls();
    direct.setMaxPathLength(0);
    assertRefused(CertPathBuilderException.class, "limit is 0", () -> build(CHAIN.get(0), direct));
  }

  @Test
  void otherCurvesGoToTheJdk() throws Exception {
    KeyPair pair = pair(BC, "secp384r1");
    ContentSigner signer = TestCa.bouncySigner(pair.getPrivate(), "SHA384withECDSA");
    X509Certificate root = TestCa.bouncyCertificate(pair.getPublic(), "CN=Root", null, signer);
    X509Certificate leaf = Certificates.read(TestCa.bouncyCertificate(
        Keys.generate(Curve.P256).getPublic(), "CN=Leaf", root, signer).getEncoded());
    PKIXBuilderParameters parameters = parameters(root, leaf);
    parameters.setRevocationEnabled(false);
    assertEquals(leaf.getPublicKey(), validate(OURS, List.of(leaf), parameters).getPublicKey());
    assertEquals(List.of(leaf), build(leaf, parameters).getCertificates());
  }

  private static final class Refusing extends PKIXCertPathChecker {
    @Override
    public void init(boolean forward) {}

    @Override
    public boolean isForwardCheckingSupported() {
      return false;
    }

    @Override
    public Set<String> getSupportedExtensions() {
      return Set.of();
    }

    @Override
    public void check(Certificate certificate, Collection<String> unresolved)
        throws CertPathValidatorException {
      throw new CertPathValidatorException(Certificates.subject((X509Certificate) certificate));
    }
  }
}
