package org.jadeseal;

import static org.jadeseal.Support.BC;
import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.OutputStream;
import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.UnrecoverableKeyException;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Map;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import org.bouncycastle.jce.ECNamedCurveTable;
import org.bouncycastle.jce.interfaces.ECPrivateKey;
import org.bouncycastle.jce.spec.ECParameterSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Keys that are held elsewhere: behind functions, by other providers, and in tokens. */
class ExternalKeyTest {
  private static final byte[] ORDER = Support.bytes(100);
  private static final KeyPair PAIR = Keys.generate(Curve.SM2);
  private static final KeyPair OTHER = Keys.generate(Curve.SM2);
  private static final SignatureOptions DIGEST = SignatureOptions.DEFAULTS.withPrehashed(true);

  @TempDir
  Path folder;

  private static void assertSignsEverything(ExternalKey key) throws Exception {
    assertTrue(Sm2.verify(key.publicKey(), ORDER, Sm2.sign(key, ORDER)));
    var named = CertificateOptions.forSubject("CN=Pay");
    CertificateRequest.create(key, named).verify();
    X509Certificate root = Issuer.selfSign(key, CertificateOptions.forSubject("CN=Root")
        .withProfile(CertificateOptions.Profile.CA).withDays(400));
    Credential ca = Credential.of(key, List.of(root));
    X509Certificate leaf = Issuer.issue(ca, named.withKey(key.publicKey()));
    TestCa.asBouncy(leaf.getEncoded()).verify(key.publicKey(), BC);
    Issuer.issueCrl(ca, CrlOptions.DEFAULTS).verify(key.publicKey());
    byte[] message = Pkcs7.sign(Credential.of(key, List.of(leaf)), ORDER, Pkcs7Options.DEFAULTS);
    assertArrayEquals(ORDER, Pkcs7.verify(message, Trust.of(List.of(root))).content().get());
  }

  private static InputStream sealedTo(PublicKey key) throws Exception {
    ByteArrayOutputStream sealed = new ByteArrayOutputStream();
    try (OutputStream out =
        new SealingOutputStream(sealed, SealOptions.toKeys(List.of(OTHER.getPublic(), key)))) {
      out.write(ORDER);
    }
    return new ByteArrayInputStream(sealed.toByteArray());
  }

  private static void assertOpensEverything(PrivateKey key, PublicKey own) throws Exception {
    assertArrayEquals(ORDER, Sm2.decrypt(key, Sm2.encrypt(own, ORDER, Sm2.Layout.BARE_C1C2C3)));
    byte[] anothers = Sm2.encrypt(OTHER.getPublic(), ORDER, Sm2.Layout.DER);
    assertThrows(BadPaddingException.class, () -> Sm2.decrypt(key, anothers));
    assertArrayEquals(ORDER, new UnsealingInputStream(sealedTo(own), key).readAllBytes());
    X509Certificate certificate = Issuer.issue(TestCa.SUB, CertificateOptions.forSubject("CN=Bank")
        .withKey(own).withProfile(CertificateOptions.Profile.ENCRYPT));
    byte[] envelope = Pkcs7.encrypt(
        List.of(TestCa.RECIPIENT.certificate(), certificate), ORDER, Pkcs7Options.DEFAULTS);
    assertArrayEquals(ORDER, Pkcs7.decrypt(key, envelope));
    byte[] delivery = DeliveredKeys.wrap(TestCa.RECIPIENT.key(), own);
    assertEquals(TestCa.RECIPIENT.key(),
        DeliveredKeys.open(delivery, key, TestCa.RECIPIENT.certificates()).key());
  }

  @Test
  void functionsSignAndDecrypt() throws Exception {
    PrivateKey key = PAIR.getPrivate();
    assertSignsEverything(
        ExternalKey.signing(PAIR.getPublic(), digest -> Signatures.sign(key, digest, DIGEST)));
    ExternalKey hashing =
        ExternalKey.hashing(PAIR.getPublic(), (message, id) -> Sm2.sign(key, message, id));
    assertSignsEverything(hashing);
    assertTrue(Sm2.verify(PAIR.getPublic(), ORDER, Sm2.sign(hashing, ORDER, ORDER), ORDER));
    assertOpensEverything(ExternalKey.decrypting(PAIR.getPublic(), Sm2.Layout.DER, der -> {
      assertEquals(0x30, der[0]);
      try {
        return Sm2.decrypt(key, der);
      } catch (BadPaddingException e) {
        return null;
      }
    }), PAIR.getPublic());
  }

  @Test
  void anotherProviderSignsAndDecrypts() throws Exception {
    ExternalKey key = ExternalKey.of(PAIR.getPrivate(), PAIR.getPublic(), BC);
    assertSignsEverything(key);
    assertOpensEverything(key, PAIR.getPublic());
    assertRefused(ProviderException.class, "ExternalKey.hashing",
        () -> Sm2.sign(key, ORDER, ORDER));
  }

  /** A key whose number only Bouncy Castle knows how to reach. */
  private record Opaque(BigInteger getD, ECParameterSpec getParameters, String getAlgorithm,
      String getFormat, byte[] getEncoded) implements ECPrivateKey {}

  @Test
  void anInstalledProvidersKeyServesAsItIs() throws Exception {
    PrivateKey key = new Opaque(new BigInteger(1, Keys.toBytes(PAIR.getPrivate())),
        ECNamedCurveTable.getParameterSpec("sm2p256v1"), "EC", null, null);
    Security.insertProviderAt(OURS, 1);
    Security.addProvider(BC);
    try {
      assertOpensEverything(key, PAIR.getPublic());
      var named = CertificateOptions.forSubject("CN=Pay").withKey(PAIR.getPublic());
      CertificateRequest.create(key, named).verify();
      Credential own = Credential.of(key, List.of(Issuer.selfSign(key, named)));
      assertRefused(IllegalStateException.class, "privateKey()", own::key);
      assertTrue(Sm2.verify(PAIR.getPublic(), ORDER, Sm2.sign(own.privateKey(), ORDER)));
      assertRefused(InvalidKeyException.class, "ExternalKey.of", () -> Sm2.sign(key, ORDER));
    } finally {
      Security.removeProvider(OURS.getName());
      Security.removeProvider(BC.getName());
    }
  }

  @Test
  void aFalseSignatureOrAFailureIsThrown() throws Exception {
    ExternalKey wrong = ExternalKey.of(OTHER.getPrivate(), PAIR.getPublic(), BC);
    assertRefused(ProviderException.class, "does not hold",
        () -> Issuer.selfSign(wrong, CertificateOptions.forSubject("CN=Pay")));
    ExternalKey silent = ExternalKey.signing(PAIR.getPublic(), digest -> null);
    assertRefused(ProviderException.class, "returned null", () -> Sm2.sign(silent, ORDER));
    InputStream sealed = new UnsealingInputStream(sealedTo(PAIR.getPublic()), silent);
    assertRefused(ProviderException.class, "cannot decrypt", sealed::read);
    IOException cause = new IOException("unreachable");
    ExternalKey failing = ExternalKey.signing(PAIR.getPublic(), digest -> {
      throw cause;
    });
    assertSame(cause,
        assertThrows(ProviderException.class, () -> Sm2.sign(failing, ORDER)).getCause());
    assertThrows(NotSerializableException.class, () -> Support.reserialised(failing));
    failing.destroy();
    assertRefused(InvalidKeyException.class, "destroyed", () -> Sm2.sign(failing, ORDER));
  }

  @Test
  void aFunctionLivesAsLongAsItsKeyAndNoLonger() throws Exception {
    ExternalKey[] cycle = new ExternalKey[1];
    cycle[0] = selfReferring(new ExternalKey[1]);
    System.gc();
    assertTrue(Sm2.verify(PAIR.getPublic(), ORDER, Sm2.sign(cycle[0], ORDER)));
    WeakReference<ExternalKey> weak = new WeakReference<>(cycle[0]);
    cycle[0] = null;
    System.gc();
    assertNull(weak.get());
  }

  private static ExternalKey selfReferring(ExternalKey[] own) throws Exception {
    own[0] = ExternalKey.signing(PAIR.getPublic(),
        digest -> own[0].isDestroyed() ? null : Signatures.sign(PAIR.getPrivate(), digest, DIGEST));
    return own[0];
  }

  private static void run(ProcessBuilder command) throws Exception {
    Process process = command.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes());
    assertEquals(0, process.waitFor(), output);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aUriNamesAKeyInAToken() throws Exception {
    run(new ProcessBuilder("../../crates/token/stand-ins/make-device", "pkcs11", folder + ""));
    String uri = "pkcs11:id=%01?sm2-sign=0x80000001&sm2-decrypt=0x80000004&module-path="
        + folder.resolve("device.so");
    PublicKey own = ExternalKey.readPublic(uri, null);
    assertRefused(UnrecoverableKeyException.class, "refused the PIN",
        () -> ExternalKey.open(uri, TestCa.PASSWORD));
    try (ExternalKey key = ExternalKey.open(uri, "246810".toCharArray())) {
      assertSignsEverything(key);
      assertOpensEverything(key, own);
      Signature signature = Signature.getInstance("SM3withSM2", OURS);
      signature.initSign(key);
      signature.update(ORDER);
      assertTrue(Sm2.verify(own, ORDER, signature.sign()));
      Cipher cipher = Cipher.getInstance("SM2", OURS);
      cipher.init(Cipher.DECRYPT_MODE, key);
      assertArrayEquals(ORDER, cipher.doFinal(Sm2.encrypt(own, ORDER, Sm2.Layout.C1C2C3)));
      Files.writeString(folder.resolve("fault"), "removed");
      assertRefused(ProviderException.class, "was removed", () -> Sm2.sign(key, ORDER));
    }
    assertEquals(List.of("closed", "wrong", "closed", "right", "closed"),
        Files.readAllLines(folder.resolve("log")));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aKeyThatTheJdkKeepsInSoftHsmSigns() throws Exception {
    Path settings = Files.writeString(folder.resolve("softhsm.conf"),
        "directories.tokendir = " + Files.createDirectory(folder.resolve("tokens")) + "\n");
    Map<String, String> environment = Map.of("SOFTHSM2_CONF", settings.toString());
    ProcessBuilder setUp = new ProcessBuilder("softhsm2-util", "--init-token", "--free", "--label",
        "Bank", "--so-pin", "13579", "--pin", "246810");
    setUp.environment().putAll(environment);
    run(setUp);
    String path = Jvm.JAR + File.pathSeparator + Path.of("target/test-classes").toAbsolutePath();
    assertEquals(new Jvm(0, "encoding null, content 5, digest true\n"),
        Jvm.run(folder, environment, List.of("-cp", path, SoftHsmSigner.class.getName())));
  }
}
