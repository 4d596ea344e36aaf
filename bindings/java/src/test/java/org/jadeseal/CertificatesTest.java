package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.assertRejected;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.Support.deserialised;
import static org.jadeseal.Support.hex;
import static org.jadeseal.Support.reserialised;
import static org.jadeseal.Support.warningsOf;
import static org.jadeseal.TestCa.RECIPIENT;
import static org.jadeseal.TestCa.ROOT;
import static org.jadeseal.TestCa.SIGNER;
import static org.jadeseal.TestCa.SUB;
import static org.jadeseal.TestCa.TRUST;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.cert.CRLException;
import java.security.cert.CRLReason;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AuthorityInformationAccess;
import org.bouncycastle.asn1.x509.CRLDistPoint;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509v2CRLBuilder;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;
import org.bouncycastle.pkcs.PKCS10CertificationRequest;
import org.bouncycastle.pkcs.jcajce.JcaPKCS10CertificationRequestBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Making, reading and validating certificates, CRLs and requests, with no provider installed. */
class CertificatesTest {
  private static final Trust WITH_SUB = TRUST.withIntermediates(SUB.certificates());

  @Test
  void everyFieldIsWhatBouncyCastleReads() throws Exception {
    X509Certificate theirs = TestCa.bouncyCertificate(Keys.generate(Curve.SM2).getPublic(),
        "CN=Pay", ROOT.certificate(), TestCa.bouncySigner(ROOT.key(), "SM3withSM2"));
    for (X509Certificate made : List.of(theirs, SUB.certificate())) {
      X509Certificate bouncy = TestCa.asBouncy(made.getEncoded());
      X509Certificate ours = Certificates.read(Certificates.toPem(made).getBytes(UTF_16));
      assertEquals(fields(bouncy), fields(ours));
      assertEquals(ours, bouncy);
      bouncy.verify(ROOT.certificate().getPublicKey());
      ours.verify(ROOT.certificate().getPublicKey());
      ours.verify(ROOT.certificate().getPublicKey(), BC);
      assertThrows(SignatureException.class, () -> ours.verify(ours.getPublicKey()));
      assertThrows(SignatureException.class, () -> ours.verify(ours.getPublicKey(), BC));
      assertEquals(List.of(ours, ROOT.certificate()), TRUST.validate(bouncy, Trust.Purpose.ANY));
    }
  }

  private static String fields(X509Certificate certificate) throws Exception {
    return Arrays.deepToString(new Object[] {certificate.getVersion(),
      certificate.getSerialNumber(), certificate.getSubjectX500Principal(),
      certificate.getIssuerX500Principal(), certificate.getNotBefore(), certificate.getNotAfter(),
      certificate.getTBSCertificate(), certificate.getSignature(), certificate.getSigAlgOID(),
      certificate.getPublicKey().getEncoded(), certificate.getKeyUsage(),
      certificate.getBasicConstraints(), certificate.getSubjectAlternativeNames(),
      certificate.getExtensionValue("2.5.29.19"),
      new TreeSet<>(certificate.getCriticalExtensionOIDs())});
  }

  @ParameterizedTest
  @ValueSource(strings = {"SHA256withRSA", "SHA256withRSAandMGF1"})
  void anSm2KeyMayBeCertifiedByRsa(String algorithm) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(1024);
    KeyPair rsa = generator.generateKeyPair();
    PublicKey key = SIGNER.certificate().getPublicKey();
    X509Certificate ours = Certificates.read(TestCa.bouncyCertificate(
        key, "CN=Mixed", null, TestCa.bouncySigner(rsa.getPrivate(), algorithm)).getEncoded());
    assertEquals(key, ours.getPublicKey());
    ours.verify(rsa.getPublic());
    assertThrows(
        SignatureException.class, () -> ours.verify(generator.generateKeyPair().getPublic()));
  }

  @Test
  void requestsCrossBothWays() throws Exception {
    KeyPair pair = Keys.generate(Curve.SM2);
    CertificateRequest ours = CertificateRequest.create(pair.getPrivate(),
        CertificateOptions.forSubject("C=CN,CN=李四").withAltName("DNS:pay.example"));
    var parsed = new PKCS10CertificationRequest(ours.getEncoded());
    assertTrue(parsed.isSignatureValid(
        new JcaContentVerifierProviderBuilder().setProvider(BC).build(pair.getPublic())));
    assertEquals("C=CN,CN=李四", parsed.getSubject().toString());
    assertEquals(List.of("DNS:pay.example"),
        CertificateRequest.read(ours.toPem().getBytes(UTF_8)).altNames());

    byte[] der = new JcaPKCS10CertificationRequestBuilder(new X500Name("CN=Pay"), pair.getPublic())
        .build(TestCa.bouncySigner(pair.getPrivate(), "SM3withSM2")).getEncoded();
    CertificateRequest theirs = CertificateRequest.read(der);
    theirs.verify();
    assertThrows(SignatureException.class, () -> theirs.verify(bytes(0)));
    assertEquals("CN=Pay", theirs.subject());
    assertEquals(pair.getPublic(), theirs.publicKey());
    Instant start = Instant.parse("2020-01-01T00:00:00Z");
    X509Certificate issued = Issuer.issue(SUB, CertificateOptions.forRequest(theirs)
        .withProfile(CertificateOptions.Profile.CA).withPathLength(3).withStart(start).withDays(2));
    assertEquals(List.of("CN=Pay", pair.getPublic(), 3, start.plus(Duration.ofDays(2))),
        List.of(Certificates.subject(issued), issued.getPublicKey(), issued.getBasicConstraints(),
            issued.getNotAfter().toInstant()));
    der[der.length - 1] ^= 1;
    assertRejected("signature",
        () -> Issuer.issue(SUB, CertificateOptions.forRequest(CertificateRequest.read(der))));
  }

  @Test
  void crlsCrossBothWaysAndKeepTheirReasons() throws Exception {
    X509CRL ours = Issuer.issueCrl(SUB, CrlOptions.DEFAULTS.withPrevious(TestCa.crl(SUB, SIGNER))
        .withRevoked(RECIPIENT.certificate(), CRLReason.PRIVILEGE_WITHDRAWN));
    X509CRL parsed = (X509CRL) CertificateFactory.getInstance("X.509", BC)
        .generateCRL(new ByteArrayInputStream(Certificates.toPem(ours).getBytes(UTF_8)));
    for (X509CRL crl : List.of(ours, parsed)) {
      crl.verify(SUB.certificate().getPublicKey());
      assertThrows(SignatureException.class, () -> crl.verify(ROOT.certificate().getPublicKey()));
      assertEquals(List.of(CRLReason.KEY_COMPROMISE, CRLReason.PRIVILEGE_WITHDRAWN),
          Stream.of(SIGNER, RECIPIENT).map(Credential::certificate)
              .map(one -> crl.getRevokedCertificate(one).getRevocationReason()).toList());
    }
    byte[] theirs = new JcaX509v2CRLBuilder(SUB.certificate(), new Date(0))
        .setNextUpdate(new Date(1L << 42))
        .addCRLEntry(SIGNER.certificate().getSerialNumber(), new Date(0), 1)
        .build(TestCa.bouncySigner(SUB.key(), "SM3withSM2")).getEncoded();
    Trust trust = WITH_SUB.withCrls(Certificates.readCrls(theirs));
    assertEquals(
        RECIPIENT.certificates(), trust.validate(RECIPIENT.certificate(), Trust.Purpose.ENCRYPT));
    assertRejected("revoked", () -> trust.validate(SIGNER.certificate(), Trust.Purpose.SIGN));
  }

  @Test
  void issuingOptionsReachTheCertificate() throws Throwable {
    CertificateRequest request = CertificateRequest.create(SIGNER.key(), CertificateOptions
        .forSubject("CN=Pay").withAltName("DNS:pay.example").withChallenge("open"));
    assertEquals("open", request.challenge().orElseThrow());
    assertTrue(CertificateRequest.create(SIGNER.key(), CertificateOptions.forSubject("CN=Pay"))
        .challenge().isEmpty());
    CertificateOptions options = CertificateOptions.forRequest(request).withChallenge("open")
        .withProfile(CertificateOptions.Profile.TLS_SERVER).withExtendedUsage("codeSigning")
        .withCrlUrl("http://ca.example/crl").withIssuerUrl("http://ca.example/cer")
        .withOcspUrl("http://ca.example/ocsp");
    X509Certificate issued = Issuer.issue(SUB, options.withDays(1));
    assertEquals(Set.of("1.3.6.1.5.5.7.3.1", "1.3.6.1.5.5.7.3.3"),
        Set.copyOf(issued.getExtendedKeyUsage()));
    var extensions = new X509CertificateHolder(issued.getEncoded()).getExtensions();
    assertTrue(CRLDistPoint.fromExtensions(extensions).toString().contains("ca.example/crl"));
    assertEquals(Map.of("1.3.6.1.5.5.7.48.1", "6: http://ca.example/ocsp",
        "1.3.6.1.5.5.7.48.2", "6: http://ca.example/cer"),
        Stream.of(AuthorityInformationAccess.fromExtensions(extensions).getAccessDescriptions())
            .collect(Collectors.toMap(
                one -> one.getAccessMethod().getId(), one -> one.getAccessLocation().toString())));
    assertRejected("content", () -> Issuer.issue(SUB, options.withChallenge("shut")));
    assertEquals(1, warningsOf(() -> Issuer.issue(SUB, options.withDays(999))).size());
    assertNotNull(Issuer.issueCrl(SUB, CrlOptions.DEFAULTS
        .withRevoked(issued.getSerialNumber(), null)).getRevokedCertificate(issued));
  }

  @Test
  void eachPartOfTrustIsApplied() throws Exception {
    X509Certificate leaf = SIGNER.certificate();
    Map<Trust, String> rules = Map.of(TRUST, "unknown-issuer",
        WITH_SUB.withTime(Instant.now().plus(Duration.ofDays(400))), "expired",
        WITH_SUB.withCrls(List.of(TestCa.crl(ROOT))), "revocation-unknown",
        WITH_SUB.withId(bytes(0)), "signer-id",
        WITH_SUB.withPolicies(List.of("1.2.156.999.1")), "policy",
        WITH_SUB.withSubject("CN=Other"), "name",
        WITH_SUB.withAltName("DNS:pay.example"), "name");
    rules.forEach((trust, rule) ->
        assertRejected(rule, () -> trust.validate(leaf, Trust.Purpose.SIGN)));
    assertRejected("key-usage", () -> WITH_SUB.validate(leaf, Trust.Purpose.ENCRYPT));
    assertRefused(RejectedException.class, "张三🔑", () -> TRUST.validate(leaf, Trust.Purpose.ANY));
    assertEquals(SIGNER.certificates(), WITH_SUB.withSubject("C=CN,CN=张三🔑").withId(bytes(0))
        .withId(SM2ParameterSpec.DEFAULT_ID).validate(leaf, Trust.Purpose.SIGN));
  }

  @Test
  void badInputNamesItsCause() {
    assertRefused(CertificateException.class, "certificate", () -> Certificates.read(bytes(40)));
    assertRefused(CRLException.class, "CRL",
        () -> Certificates.readCrls(ROOT.certificate().getEncoded()));
    assertRefused(InvalidKeyException.class, "for this key",
        () -> Credential.of(SIGNER.key(), SUB.certificates()));
    assertRefused(GeneralSecurityException.class, "not a CA", () -> TestCa.crl(SIGNER));
    assertRefused(InvalidAlgorithmParameterException.class, "no key",
        () -> Issuer.issue(SUB, CertificateOptions.forSubject("CN=Nobody")));
  }

  @Test
  void aSerialisedCertificateKeepsItsForm() throws Exception {
    byte[] der = SIGNER.certificate().getEncoded();
    byte[] head = hex("aced0005737200226f72672e6a6164657365616c2e53657269616c697a6564436572746966"
        + "696361746500000000000000010200015b0007656e636f6465647400025b427870"
        + "757200025b42acf317f8060854e00200007870");
    byte[] stored = ByteBuffer.allocate(head.length + 4 + der.length)
        .put(head).putInt(der.length).put(der).array();
    assertEquals(SIGNER.certificate(), deserialised(stored));
    assertEquals(SIGNER.certificate(), reserialised(SIGNER.certificate()));
  }
}
