package org.jadeseal;

import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.Support.pair;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import javax.crypto.KeyAgreement;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult.HandshakeStatus;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JDK's own code, with Jadeseal as the first provider and Bouncy Castle not installed. */
class InstalledTest {
  @BeforeEach
  void install() {
    Security.insertProviderAt(OURS, 1);
  }

  @AfterEach
  void remove() {
    Security.removeProvider(JadesealProvider.PROVIDER_NAME);
  }

  private static X509Certificate certificate(KeyPair pair, String algorithm) throws Exception {
    X500Name name = new X500Name("CN=test");
    byte[] der = new JcaX509v3CertificateBuilder(
        name, BigInteger.ONE, new Date(0), new Date(1L << 42), name, pair.getPublic())
        .build(new JcaContentSignerBuilder(algorithm).setProvider(BC).build(pair.getPrivate()))
        .getEncoded();
    return (X509Certificate) CertificateFactory.getInstance("X.509", "SUN")
        .generateCertificate(new ByteArrayInputStream(der));
  }

  @Test
  void theJdkVerifiesAnSm2Certificate() throws Exception {
    X509Certificate certificate = certificate(pair(BC, "sm2p256v1"), "SM3withSM2");
    PublicKey key = certificate.getPublicKey();
    assertEquals(Keys.readPublic(certificate.getEncoded()), key);
    certificate.verify(key);
    certificate.verify(key, OURS);
    assertThrows(
        SignatureException.class, () -> certificate.verify(Keys.generate(Curve.SM2).getPublic()));
  }

  @Test
  void aProgramWithoutSmSeesNoChange() throws Exception {
    byte[] certificate = certificate(pair(BC, "secp256r1"), "SHA256withECDSA").getEncoded();
    List<String> installed = Bystander.observe(certificate);
    remove();
    assertIterableEquals(Bystander.observe(certificate), installed);
  }

  @Test
  void anEmptyDigestIsRefusedWithNoProviderNamed() throws Exception {
    KeyPair pair = pair(BC, "secp256r1");
    Signature none = Signature.getInstance("NONEwithECDSA");
    none.initSign(pair.getPrivate());
    assertRefused(SignatureException.class, "empty", none::sign);
    none.initVerify(pair.getPublic());
    byte[] ofZero = Ecdsa.signDigest(pair.getPrivate(), new byte[32]);
    assertRefused(SignatureException.class, "empty", () -> none.verify(ofZero));
  }

  @Test
  void oneObjectServesEveryCurveInTurn() throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    KeyFactory factory = KeyFactory.getInstance("EC");
    KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
    for (String curve : List.of("secp256r1", "sm2p256v1", "secp384r1", "secp256k1", "secp256r1")) {
      generator.initialize(new ECGenParameterSpec(curve));
      KeyPair pair = generator.generateKeyPair();
      assertEquals(pair.getPublic(),
          factory.generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded())));
      agreement.init(factory.generatePrivate(
          new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded())));
      agreement.doPhase(pair.getPublic(), true);
      KeyAgreement theirs = KeyAgreement.getInstance("ECDH", BC);
      theirs.init(pair.getPrivate());
      theirs.doPhase(pair.getPublic(), true);
      assertArrayEquals(theirs.generateSecret(), agreement.generateSecret());
    }
    Signature signer = Signature.getInstance("SHA256withECDSA");
    for (String curve : List.of("secp256r1", "secp384r1", "secp256k1")) {
      KeyPair pair = pair(BC, curve);
      signer.initSign(pair.getPrivate());
      Signature theirs = Signature.getInstance("SHA256withECDSA", BC);
      theirs.initVerify(pair.getPublic());
      byte[] signature = signer.sign();
      assertTrue(theirs.verify(signature));
      signer.initVerify(pair.getPublic());
      assertTrue(signer.verify(signature));
      signer.update(bytes(1));
      assertFalse(signer.verify(signature));
    }
  }

  @Test
  void aCallerThatNamesJadesealGetsItsKeysAndDefaults() throws Exception {
    PublicKey key = KeyPairGenerator.getInstance("EC", "Jadeseal").generateKeyPair().getPublic();
    assertInstanceOf(PublicEcKey.class, key);
    assertEquals(Curve.P256, Keys.curve(key));
    PublicKey jdk = KeyFactory.getInstance("EC", "SunEC")
        .generatePublic(new X509EncodedKeySpec(key.getEncoded()));
    assertEquals(1, new HashSet<>(List.of(key, jdk)).size());

    byte[] offCurve = key.getEncoded();
    offCurve[90] ^= 1;
    assertThrows(InvalidKeySpecException.class, () ->
        KeyFactory.getInstance("EC", "Jadeseal").generatePublic(new X509EncodedKeySpec(offCurve)));
  }

  @ParameterizedTest
  @CsvSource({"secp256r1,TLSv1.2", "secp256r1,TLSv1.3", "secp384r1,TLSv1.2", "secp384r1,TLSv1.3"})
  void tlsStillWorks(String curve, String protocol) throws Exception {
    KeyPair pair = pair(BC, curve);
    X509Certificate[] chain = {certificate(pair, "SHA256withECDSA")};
    char[] password = "password".toCharArray();
    KeyStore store = KeyStore.getInstance("JKS");
    store.load(null, null);
    store.setKeyEntry("key", pair.getPrivate(), password, chain);
    KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
    keys.init(store, password);
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext context = SSLContext.getInstance(protocol);
    context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    SSLEngine client = context.createSSLEngine();
    SSLEngine server = context.createSSLEngine();
    client.setUseClientMode(true);
    server.setUseClientMode(false);

    ByteBuffer message = ByteBuffer.wrap(bytes(10));
    ByteBuffer received = ByteBuffer.allocate(1 << 16);
    ByteBuffer up = ByteBuffer.allocate(1 << 16);
    ByteBuffer down = ByteBuffer.allocate(1 << 16);
    for (int round = 0; round < 30; round++) {
      step(client, message, up, down, received);
      step(server, ByteBuffer.allocate(0), down, up, received);
    }
    assertEquals(ByteBuffer.wrap(bytes(10)), received.flip());
    assertEquals(protocol, client.getSession().getProtocol());
  }

  private static void step(SSLEngine engine, ByteBuffer message, ByteBuffer out, ByteBuffer in,
      ByteBuffer received) throws Exception {
    engine.wrap(message, out);
    engine.unwrap(in.flip(), received);
    in.compact();
    while (engine.getHandshakeStatus() == HandshakeStatus.NEED_TASK) {
      engine.getDelegatedTask().run();
    }
  }
}
