package org.jadeseal;

import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.assertRejected;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.TestCa.ROOT;
import static org.jadeseal.TestCa.TRUST;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.math.BigInteger;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.cert.jcajce.JcaCertStore;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.operator.jcajce.JcaDigestCalculatorProviderBuilder;
import org.bouncycastle.tsp.TSPAlgorithms;
import org.bouncycastle.tsp.TimeStampRequest;
import org.bouncycastle.tsp.TimeStampResponseGenerator;
import org.bouncycastle.tsp.TimeStampTokenGenerator;
import org.junit.jupiter.api.Test;

/** Time stamps, with Bouncy Castle as the authority. */
class TimeStampTest {
  private static final String POLICY = "1.2.156.999.1";

  private static InputStream content(int length) {
    return new ByteArrayInputStream(bytes(length));
  }

  @Test
  void aStampHoldsOnlyForItsContentAndRequest() throws Exception {
    KeyPair pair = Keys.generate(Curve.SM2);
    X509Certificate authority = Issuer.issue(ROOT, CertificateOptions.forSubject("CN=TSA")
        .withKey(pair.getPublic()).withProfile(CertificateOptions.Profile.TIME_STAMP).withDays(1));
    var tokens = new TimeStampTokenGenerator(new JcaSimpleSignerInfoGeneratorBuilder()
        .setProvider(BC).build("SM3withSM2", pair.getPrivate(), authority),
        new JcaDigestCalculatorProviderBuilder().setProvider(BC).build()
            .get(new AlgorithmIdentifier(NISTObjectIdentifiers.id_sha256)),
        new ASN1ObjectIdentifier("1.2.156.999.2"));
    tokens.addCertificates(new JcaCertStore(List.of(authority)));
    Instant now = Instant.ofEpochSecond(Instant.now().getEpochSecond());
    for (TimeStampOptions hash : List.of(TimeStampOptions.SM3, TimeStampOptions.SHA256)) {
      byte[] request = TimeStamp.request(content(9000), hash.withPolicy(POLICY));
      var parsed = new TimeStampRequest(request);
      assertArrayEquals(MessageDigest.getInstance(hash == TimeStampOptions.SM3 ? "SM3" : "SHA-256",
          BC).digest(bytes(9000)), parsed.getMessageImprintDigest());
      byte[] response = new TimeStampResponseGenerator(tokens, TSPAlgorithms.ALLOWED)
          .generateGrantedResponse(parsed, BigInteger.TEN, Date.from(now)).getEncoded();

      TimeStamp stamp = TimeStamp.verify(response, content(9000), request, TRUST);
      assertEquals(List.of(now, BigInteger.TEN, POLICY, authority),
          List.of(stamp.time(), stamp.serial(), stamp.policy(), stamp.authority()));
      assertRejected("content", () -> TimeStamp.verify(response, content(1), null, TRUST));
      byte[] another = TimeStamp.request(content(9000), hash);
      assertRejected("content", () -> TimeStamp.verify(response, content(9000), another, TRUST));
    }
  }
}
