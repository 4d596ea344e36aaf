package org.jadeseal;

import static org.jadeseal.Support.BC;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.CRLReason;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.ContentSigner;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** A root, a CA below it, and that CA's certificates for signing and for encryption. */
final class TestCa {
  static final char[] PASSWORD = "密码 1".toCharArray();
  static final Credential ROOT = make(null, "C=CN,CN=Root", CertificateOptions.Profile.CA);
  static final Credential SUB = make(ROOT, "C=CN,CN=Sub", CertificateOptions.Profile.CA);
  static final Credential SIGNER = make(SUB, "C=CN,CN=张三🔑", CertificateOptions.Profile.SIGN);
  static final Credential RECIPIENT = make(SUB, "C=CN,CN=Bank", CertificateOptions.Profile.ENCRYPT);
  static final Trust TRUST = Trust.of(ROOT.certificates());

  private TestCa() {}

  private static Credential make(Credential ca, String name, CertificateOptions.Profile profile) {
    KeyPair pair = Keys.generate(Curve.SM2);
    var options = CertificateOptions.forSubject(name).withProfile(profile)
        .withDays(ca == null ? 390 : 390 - 10 * ca.certificates().size());
    try {
      List<X509Certificate> chain = new ArrayList<>(ca == null ? List.of() : ca.certificates());
      chain.add(0, ca == null ? Issuer.selfSign(pair.getPrivate(), options)
          : Issuer.issue(ca, options.withKey(pair.getPublic())));
      return Credential.of(pair.getPrivate(), chain);
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }

  static X509CRL crl(Credential ca, Credential... revoked) throws GeneralSecurityException {
    CrlOptions options = CrlOptions.DEFAULTS;
    for (Credential one : revoked) {
      options = options.withRevoked(one.certificate(), CRLReason.KEY_COMPROMISE);
    }
    return Issuer.issueCrl(ca, options);
  }

  static ContentSigner bouncySigner(PrivateKey key, String algorithm) throws Exception {
    return new JcaContentSignerBuilder(algorithm).setProvider(BC).build(key);
  }

  /** A certificate by Bouncy Castle, which signs itself if there is no issuer. */
  static X509Certificate bouncyCertificate(PublicKey key, String name, X509Certificate issuer,
      ContentSigner signer) throws Exception {
    X500Principal subject = new X500Principal(name);
    var builder = new JcaX509v3CertificateBuilder(
        issuer == null ? subject : issuer.getSubjectX500Principal(), BigInteger.valueOf(0x80),
        new Date(0), new Date(1L << 42), subject, key)
        .addExtension(Extension.basicConstraints, true, new BasicConstraints(issuer == null))
        .addExtension(Extension.subjectAlternativeName, false,
            new GeneralNames(new GeneralName(GeneralName.dNSName, "pay.example")));
    return asBouncy(builder.build(signer).getEncoded());
  }

  static X509Certificate asBouncy(byte[] der) throws CertificateException {
    return (X509Certificate) CertificateFactory.getInstance("X.509", BC)
        .generateCertificate(new ByteArrayInputStream(der));
  }
}
