package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.assertRejected;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.TestCa.RECIPIENT;
import static org.jadeseal.TestCa.SIGNER;
import static org.jadeseal.TestCa.SUB;
import static org.jadeseal.TestCa.TRUST;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.List;
import org.bouncycastle.cert.jcajce.JcaCertStore;
import org.bouncycastle.cms.CMSEnvelopedData;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.SignerInformation;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.cms.jcajce.JceKeyTransEnvelopedRecipient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Signed and enveloped data, and delivered keys. */
class Pkcs7Test {
  private static final Pkcs7Options PKCS = Pkcs7Options.DEFAULTS.withOids(Pkcs7Options.Oids.PKCS);
  private static final byte[] ORDER = bytes(20000);

  @ParameterizedTest
  @CsvSource({"false,false", "false,true", "true,false", "true,true"})
  void signedDataCrossesBothWays(boolean detached, boolean attributes) throws Exception {
    byte[] ours = Pkcs7.sign(SIGNER, ORDER, PKCS.withDetached(detached).withAttributes(attributes));
    var content = new CMSProcessableByteArray(ORDER);
    var parsed = detached ? new CMSSignedData(content, ours) : new CMSSignedData(ours);
    SignerInformation signer = parsed.getSignerInfos().iterator().next();
    assertEquals(attributes, signer.getSignedAttributes() != null);
    assertTrue(signer.verify(
        new JcaSimpleSignerInfoVerifierBuilder().setProvider(BC).build(SIGNER.certificate())));

    var generator = new CMSSignedDataGenerator();
    generator.addSignerInfoGenerator(new JcaSimpleSignerInfoGeneratorBuilder().setProvider(BC)
        .setDirectSignature(!attributes).build("SM3withSM2", SIGNER.key(), SIGNER.certificate()));
    generator.addCertificates(new JcaCertStore(SIGNER.certificates()));
    byte[] theirs = generator.generate(content, !detached).getEncoded();
    for (byte[] message : List.of(theirs, Pkcs7.toPem(ours).getBytes(UTF_8))) {
      SignedMessage found =
          detached ? Pkcs7.verify(message, ORDER, TRUST) : Pkcs7.verify(message, TRUST);
      assertEquals(List.of(SIGNER.certificate()), found.signers());
      assertEquals("1.2.840.113549.1.7.1", found.contentType());
      assertArrayEquals(detached ? null : ORDER, found.content().orElse(null));
    }
  }

  @Test
  void aMessageThatDoesNotHoldNamesItsRule() throws Exception {
    Pkcs7Options options = Pkcs7Options.DEFAULTS.withDetached(true).withId(bytes(3));
    byte[] message = Pkcs7.sign(SIGNER, ORDER, options.withSigningTime(Instant.EPOCH));
    Trust trust = TRUST.withId(bytes(3)).withId(SM2ParameterSpec.DEFAULT_ID);
    assertEquals("1.2.156.10197.6.1.4.2.1", Pkcs7.verify(message, ORDER, trust).contentType());
    assertRejected("content", () -> Pkcs7.verify(message, bytes(5), trust));
    assertRejected("signature", () -> Pkcs7.verify(message, ORDER, TRUST));
    assertRejected("revoked",
        () -> Pkcs7.verify(message, ORDER, trust.withCrls(List.of(TestCa.crl(SUB, SIGNER)))));
    Trust nobody = Trust.of(List.of()).withId(bytes(3));
    assertEquals(1, Pkcs7.checkSignaturesOnly(message, ORDER, nobody).signers().size());
    assertThrows(RejectedException.class, () -> Pkcs7.verify(message, ORDER, nobody));
    assertRejected("signer",
        () -> Pkcs7.checkSignaturesOnly(message, ORDER, nobody.withSigners(SUB.certificates())));
    assertRefused(GeneralSecurityException.class, "detached", () -> Pkcs7.verify(message, trust));
  }

  @Test
  void aStreamsFailureIsPassedOn() throws Exception {
    InputStream closed = InputStream.nullInputStream();
    closed.close();
    Pkcs7Options detached = PKCS.withDetached(true);
    assertRefused(IOException.class, "closed", () -> Pkcs7.sign(SIGNER, closed, detached));
    byte[] message = Pkcs7.sign(SIGNER, bytes(0), detached);
    assertRefused(IOException.class, "closed", () -> Pkcs7.verify(message, closed, TRUST));
  }

  @Test
  void bouncyCastleOpensOurEnvelope() throws Exception {
    List<X509Certificate> to = List.of(RECIPIENT.certificate());
    byte[] envelope = Pkcs7.encrypt(to, ORDER, PKCS.withOids(Pkcs7Options.Oids.BOUNCY_CASTLE));
    assertArrayEquals(ORDER, new CMSEnvelopedData(envelope).getRecipientInfos().iterator().next()
        .getContent(new JceKeyTransEnvelopedRecipient(RECIPIENT.key()).setProvider(BC)));
    assertRejected("recipient", () -> Pkcs7.decrypt(SIGNER.key(), envelope));
    for (Pkcs7Options.Oids oids : Pkcs7Options.Oids.values()) {
      assertArrayEquals(
          ORDER, Pkcs7.decrypt(RECIPIENT.key(), Pkcs7.encrypt(to, ORDER, PKCS.withOids(oids))));
    }
  }

  @Test
  void aDeliveredKeyMustBeItsCertificates() throws Exception {
    byte[] delivery = DeliveredKeys.wrap(RECIPIENT.key(), SIGNER.certificate().getPublicKey());
    List<X509Certificate> chain = RECIPIENT.certificates();
    assertEquals(RECIPIENT.key(), DeliveredKeys.open(delivery, SIGNER.key(), chain).key());
    assertThrows(RejectedException.class,
        () -> DeliveredKeys.open(delivery, SIGNER.key(), SIGNER.certificates()));
    assertThrows(InvalidKeyException.class,
        () -> DeliveredKeys.open(delivery, SIGNER.key(), List.of()));
    assertRefused(GeneralSecurityException.class, "not signed",
        () -> DeliveredKeys.open(delivery, SIGNER.key(), chain, TRUST));
  }
}
