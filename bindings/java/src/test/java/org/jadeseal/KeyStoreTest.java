package org.jadeseal;

import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.Support.pair;
import static org.jadeseal.Support.warningsOf;
import static org.jadeseal.TestCa.PASSWORD;
import static org.jadeseal.TestCa.RECIPIENT;
import static org.jadeseal.TestCa.ROOT;
import static org.jadeseal.TestCa.SIGNER;
import static org.jadeseal.TestCa.SUB;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.Provider;
import java.security.Security;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.util.Collections;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.pkcs.PBES2Parameters;
import org.bouncycastle.asn1.pkcs.PBKDF2Params;
import org.bouncycastle.asn1.pkcs.Pfx;
import org.bouncycastle.operator.ContentSigner;
import org.bouncycastle.pkcs.PKCS12PfxPdu;
import org.bouncycastle.pkcs.PKCS12SafeBagFactory;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.pkcs.bc.BcPKCS12MacCalculatorBuilderProvider;
import org.junit.jupiter.api.Test;

/** PKCS#12, through KeyStore and through Credential. */
class KeyStoreTest {
  private static final Provider SUN = Security.getProvider("SUN");

  private static KeyStore load(Provider provider, byte[] saved, char[] password) throws Exception {
    KeyStore store = KeyStore.getInstance("PKCS12", provider);
    store.load(saved == null ? null : new ByteArrayInputStream(saved), password);
    return store;
  }

  private static byte[] saved(KeyStore store, char[] password) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    store.store(out, password);
    return out.toByteArray();
  }

  private static void put(KeyStore store, String alias, Credential entry) throws Exception {
    store.setKeyEntry(
        alias, entry.key(), PASSWORD, entry.certificates().toArray(new Certificate[0]));
  }

  private static void assertHolds(KeyStore store, String alias, Credential entry) throws Exception {
    assertEquals(Keys.toHex(entry.key()), Keys.toHex(store.getKey(alias, null)));
    assertEquals(entry.certificates(), List.of(store.getCertificateChain(alias)));
  }

  @Test
  void readsBouncyCastlesStoreOfTwoKeys() throws Exception {
    KeyStore theirs = load(BC, null, null);
    put(theirs, "签名", SIGNER);
    put(theirs, "Enc", RECIPIENT);
    byte[] saved = saved(theirs, PASSWORD);
    KeyStore ours = load(OURS, saved, PASSWORD);
    assertEquals(List.of("Enc", "签名"), Collections.list(ours.aliases()));
    assertHolds(ours, "签名", SIGNER);
    assertHolds(ours, "enc", RECIPIENT);
    assertEquals(SIGNER.key(), Credential.read(saved, PASSWORD, Credential.Role.SIGN).key());
    assertEquals(RECIPIENT.key(), Credential.read(saved, PASSWORD, Credential.Role.ENCRYPT).key());
    assertNull(ours.getCertificateAlias(ROOT.certificate()));
    assertInstanceOf(UnrecoverableKeyException.class,
        assertThrows(IOException.class, () -> load(OURS, saved, new char[1])).getCause());
  }

  private static byte[] written(String type) throws Exception {
    KeyStore ours = KeyStore.getInstance(type, OURS);
    ours.load(null, null);
    put(ours, "签名", SIGNER);
    ours.setCertificateEntry("bank", RECIPIENT.certificate());
    assertRefused(KeyStoreException.class, "not for this key", () ->
        ours.setKeyEntry("wrong", SUB.key(), null, new Certificate[] {ROOT.certificate()}));
    assertRefused(IOException.class, "empty", () -> saved(ours, null));
    return saved(ours, PASSWORD);
  }

  @Test
  void bouncyCastleReadsOurStore() throws Exception {
    KeyStore theirs = load(BC, written("PKCS12"), PASSWORD);
    assertHolds(theirs, "签名", SIGNER);
    assertEquals(RECIPIENT.certificate(), theirs.getCertificate("bank"));
  }

  /** Bouncy Castle's KeyStore knows neither of these, so its parts do the work. */
  @Test
  void bouncyCastleChecksAndDecryptsOurStoreUnderSm3AndSm4() throws Exception {
    byte[] saved = written("PKCS12-SM4");
    assertHolds(load(OURS, saved, PASSWORD), "签名", SIGNER);
    var pfx = new PKCS12PfxPdu(saved);
    assertTrue(pfx.isMacValid(new BcPKCS12MacCalculatorBuilderProvider(
        algorithm -> new org.bouncycastle.crypto.digests.SM3Digest()), PASSWORD));
    var key = (PKCS8EncryptedPrivateKeyInfo)
        new PKCS12SafeBagFactory(pfx.getContentInfos()[0]).getSafeBags()[1].getBagValue();
    var scheme = PBES2Parameters.getInstance(key.getEncryptionAlgorithm().getParameters());
    var kdf = PBKDF2Params.getInstance(scheme.getKeyDerivationFunc().getParameters());
    assertEquals(1000, kdf.getIterationCount().intValue());
    SecretKey derived = SecretKeyFactory.getInstance("PBKDF2WithHmacSM3", BC)
        .generateSecret(new PBEKeySpec(PASSWORD, kdf.getSalt(), 1000, 128));
    Cipher cipher = Cipher.getInstance("SM4/CBC/PKCS7Padding", BC);
    cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(derived.getEncoded(), "SM4"),
        new IvParameterSpec(
            ASN1OctetString.getInstance(scheme.getEncryptionScheme().getParameters()).getOctets()));
    assertArrayEquals(SIGNER.key().getEncoded(), cipher.doFinal(key.getEncryptedData()));
  }

  @Test
  void theJdksStoreComesBackWhole() throws Exception {
    char[] password = "store".toCharArray();
    char[] own = "key".toCharArray();
    KeyPair pair = pair(Security.getProvider("SunEC"), "secp384r1");
    ContentSigner signer = TestCa.bouncySigner(pair.getPrivate(), "SHA384withECDSA");
    Certificate[] chain = {TestCa.bouncyCertificate(pair.getPublic(), "CN=TLS", null, signer)};
    SecretKey secret = new SecretKeySpec(bytes(16), "AES");
    KeyStore jdk = load(SUN, null, null);
    jdk.setKeyEntry("tls", pair.getPrivate(), own, chain);
    jdk.setCertificateEntry("trusted", chain[0]);
    jdk.setKeyEntry("secret", secret, password, null);

    KeyStore ours = load(OURS, saved(jdk, password), password);
    assertEquals(List.of("tls", "trusted"), Collections.list(ours.aliases()));
    assertThrows(UnrecoverableKeyException.class, () -> ours.getKey("tls", password));
    for (KeyStore store : List.of(ours, jdk = load(SUN, saved(ours, password), password))) {
      assertEquals(pair.getPrivate(), store.getKey("tls", own));
      assertArrayEquals(chain, store.getCertificateChain("tls"));
      assertTrue(store.isCertificateEntry("trusted"));
    }
    assertEquals(secret, jdk.getKey("secret", password));
  }

  @Test
  void aCredentialCrossesAndAStoreWithoutAMacWarns() throws Throwable {
    byte[] pfx = SIGNER.toPkcs12(PASSWORD, Protection.AES.withIterations(10));
    KeyStore theirs = load(BC, pfx, PASSWORD);
    assertHolds(theirs, theirs.getCertificateAlias(SIGNER.certificate()), SIGNER);
    assertThrows(UnrecoverableKeyException.class, () -> Credential.read(pfx, null));
    byte[] noMac = new Pfx(Pfx.getInstance(pfx).getAuthSafe(), null).getEncoded();
    for (byte[] saved : List.of(pfx, noMac)) {
      List<String> warnings = warningsOf(() -> {
        assertEquals(SIGNER.certificates(), Credential.read(saved, PASSWORD).certificates());
        assertEquals(SIGNER.key(), Keys.readPrivate(saved, PASSWORD));
        assertEquals(3, Certificates.readAll(saved, PASSWORD).size());
        assertHolds(load(OURS, saved, PASSWORD), "1", SIGNER);
      });
      assertEquals(Collections.nCopies(saved == pfx ? 0 : 4, true),
          warnings.stream().map(warning -> warning.contains("no MAC")).toList());
    }
  }
}
