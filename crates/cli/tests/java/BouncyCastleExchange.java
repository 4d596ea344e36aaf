import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Security;
import java.security.cert.CertPathValidator;
import java.security.cert.CertStore;
import java.security.cert.CertificateFactory;
import java.security.cert.CollectionCertStoreParameters;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Set;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.gm.GMObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.cert.jcajce.JcaCertStore;
import org.bouncycastle.cms.CMSEnvelopedData;
import org.bouncycastle.cms.CMSEnvelopedDataGenerator;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.jcajce.JcaSignerInfoVerifierBuilder;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.cms.jcajce.JceCMSContentEncryptorBuilder;
import org.bouncycastle.cms.jcajce.JceKeyTransEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientId;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientInfoGenerator;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;
import org.bouncycastle.operator.jcajce.JcaDigestCalculatorProviderBuilder;
import org.bouncycastle.pkcs.PKCS10CertificationRequest;
import org.bouncycastle.tsp.TimeStampRequest;
import org.bouncycastle.tsp.TimeStampResponseGenerator;
import org.bouncycastle.tsp.TimeStampTokenGenerator;

/** Passes SM2 containers both ways with Bouncy Castle. Arguments: the program, a folder to fill. */
public final class BouncyCastleExchange {
  private static final byte[] MESSAGE = "pay 100\r\n\0".getBytes(UTF_8);
  private static final char[] PASSWORD = "password".toCharArray();

  private final Path program;
  private final Path folder;
  private final PrivateKey key;

  /** Makes a root, and a signing and an encryption certificate for one key. */
  private BouncyCastleExchange(Path program, Path folder) throws Exception {
    this.program = program;
    this.folder = folder;
    write("message", MESSAGE);
    write("password", new String(PASSWORD).getBytes(UTF_8));
    jadeseal("keygen -o root.key");
    jadeseal("keygen --format der -o key");
    jadeseal("cert issue --key root.key --subject CN=Root --profile ca -o root");
    jadeseal("cert request --key key --subject CN=User --der -o csr");
    jadeseal("cert issue --key root.key --issuer root --request csr -o sign");
    jadeseal("cert issue --key root.key --issuer root --request csr --profile encrypt -o encrypt");
    key = KeyFactory.getInstance("EC").generatePrivate(new PKCS8EncodedKeySpec(read("key")));
  }

  public static void main(String[] arguments) throws Exception {
    Security.insertProviderAt(new BouncyCastleProvider(), 1);
    var test = new BouncyCastleExchange(Path.of(arguments[0]), Path.of(arguments[1]));
    test.itValidatesOurCa();
    for (String oids : List.of("gb", "pkcs")) {
      test.itVerifiesOurSignedData("--oids " + oids);
      test.itVerifiesOurSignedData("--attributes --oids " + oids);
    }
    test.weVerifyItsSignedData(true);
    test.weVerifyItsSignedData(false);
    test.itOpensOurEnvelope();
    test.weOpenItsEnvelope();
    test.storesGoBothWays();
    test.itReadsOurPair();
    test.itStampsOurRequest();
  }

  private void itValidatesOurCa() throws Exception {
    var request = new PKCS10CertificationRequest(read("csr"));
    var verifier = new JcaContentVerifierProviderBuilder().build(certificate("sign"));
    check(request.isSignatureValid(verifier), "the request");

    var factory = CertificateFactory.getInstance("X.509");
    byte[] crl = jadeseal("cert crl --key root.key --issuer root encrypt");
    var crls = List.of(factory.generateCRL(new ByteArrayInputStream(crl)));
    var rules = new PKIXParameters(Set.of(new TrustAnchor(certificate("root"), null)));
    rules.addCertStore(
        CertStore.getInstance("Collection", new CollectionCertStoreParameters(crls)));
    var path = factory.generateCertPath(List.of(certificate("sign")));
    CertPathValidator.getInstance("PKIX").validate(path, rules);
    check(crls.get(0).isRevoked(certificate("encrypt")), "the revocation");
  }

  private void itVerifiesOurSignedData(String options) throws Exception {
    String sign = "pkcs7 sign --key key --cert sign message " + options;
    var attached = new CMSSignedData(jadeseal(sign));
    check(Arrays.equals((byte[]) attached.getSignedContent().getContent(), MESSAGE), sign);
    var detached =
        new CMSSignedData(new CMSProcessableByteArray(MESSAGE), jadeseal(sign + " --detached"));
    var hashes = new JcaDigestCalculatorProviderBuilder().build();
    var builder = new JcaSignerInfoVerifierBuilder(hashes);
    if (options.endsWith("gb")) {
      // It has no name of its own for the signature algorithm of GB/T 35275.
      builder.setSignatureAlgorithmNameGenerator((hash, signature) -> "SM3withSM2");
    }
    var verifier = builder.build(certificate("sign"));
    for (CMSSignedData message : List.of(attached, detached)) {
      check(message.getSignerInfos().iterator().next().verify(verifier), sign);
    }
  }

  private void weVerifyItsSignedData(boolean hasAttributes) throws Exception {
    var signer = new JcaSimpleSignerInfoGeneratorBuilder().setDirectSignature(!hasAttributes);
    var generator = new CMSSignedDataGenerator();
    generator.addSignerInfoGenerator(signer.build("SM3withSM2", key, certificate("sign")));
    generator.addCertificates(new JcaCertStore(List.of(certificate("sign"))));
    write("p7", generator.generate(new CMSProcessableByteArray(MESSAGE), true).getEncoded());
    check(Arrays.equals(jadeseal("pkcs7 verify p7 --ca root"), MESSAGE), "its attached content");
    write("p7", generator.generate(new CMSProcessableByteArray(MESSAGE), false).getEncoded());
    jadeseal("pkcs7 verify p7 --ca root --content message");
  }

  private void itOpensOurEnvelope() throws Exception {
    var envelope =
        new CMSEnvelopedData(jadeseal("pkcs7 encrypt --to encrypt --oids bouncy-castle message"));
    var named = new JceKeyTransRecipientId(certificate("encrypt"));
    var recipient = envelope.getRecipientInfos().get(named);
    byte[] opened = recipient.getContent(new JceKeyTransEnvelopedRecipient(key));
    check(Arrays.equals(opened, MESSAGE), "our envelope");
  }

  private void weOpenItsEnvelope() throws Exception {
    var sm2 = new AlgorithmIdentifier(GMObjectIdentifiers.sm2encrypt_with_sm3);
    var generator = new CMSEnvelopedDataGenerator();
    generator.addRecipientInfoGenerator(
        new JceKeyTransRecipientInfoGenerator(certificate("encrypt"), sm2));
    var sm4 = new JceCMSContentEncryptorBuilder(GMObjectIdentifiers.sms4_cbc).build();
    write("p7", generator.generate(new CMSProcessableByteArray(MESSAGE), sm4).getEncoded());
    check(Arrays.equals(jadeseal("pkcs7 decrypt --key key p7"), MESSAGE), "its envelope");
  }

  private void storesGoBothWays() throws Exception {
    KeyStore store = KeyStore.getInstance("PKCS12");
    String convert = "convert key key --to pkcs12 --cert sign --new-pass-file password";
    store.load(new ByteArrayInputStream(jadeseal(convert + " --iterations 9")), PASSWORD);
    var found = (ECPrivateKey) store.getKey(store.aliases().nextElement(), PASSWORD);
    check(found.getS().equals(((ECPrivateKey) key).getS()), "the key in our store");

    store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    store.setKeyEntry("user", key, PASSWORD, new X509Certificate[] {certificate("sign")});
    var saved = new ByteArrayOutputStream();
    store.store(saved, PASSWORD);
    write("p12", saved.toByteArray());
    byte[] opened = jadeseal("convert key p12 --pass-file password --to der");
    check(Arrays.equals(opened, read("key")), "the key in its store");
  }

  private void itReadsOurPair() throws Exception {
    jadeseal("cert issue --key root.key --subject CN=Other --profile encrypt -o other");
    String convert = "convert key key --encrypt-key root.key --cert sign --cert other --to pkcs12";
    byte[] saved = jadeseal(convert + " --new-pass-file password --iterations 9");
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(new ByteArrayInputStream(saved), PASSWORD);
    List<String> aliases = Collections.list(store.aliases());
    check(aliases.size() == 2, "the entries of our pair");
    for (String alias : aliases) {
      var found = (ECPrivateKey) store.getKey(alias, PASSWORD);
      boolean isSigning = found.getS().equals(((ECPrivateKey) key).getS());
      check(store.getCertificate(alias).equals(certificate(isSigning ? "sign" : "other")), alias);
    }
  }

  private void itStampsOurRequest() throws Exception {
    jadeseal("cert issue --key root.key --issuer root --request csr --profile time-stamp -o tsa");
    jadeseal("timestamp request message -o query");
    var sm3 = new AlgorithmIdentifier(GMObjectIdentifiers.sm3);
    var tokens =
        new TimeStampTokenGenerator(
            new JcaSimpleSignerInfoGeneratorBuilder().build("SM3withSM2", key, certificate("tsa")),
            new JcaDigestCalculatorProviderBuilder().build().get(sm3),
            new ASN1ObjectIdentifier("2.999.1"));
    tokens.addCertificates(new JcaCertStore(List.of(certificate("tsa"))));
    var responses = new TimeStampResponseGenerator(tokens, Set.of(GMObjectIdentifiers.sm3));
    var request = new TimeStampRequest(read("query"));
    var response = responses.generate(request, BigInteger.TEN, new Date());
    write("stamp", response.getEncoded());
    String time = response.getTimeStampToken().getTimeStampInfo().getGenTime().toInstant() + "\n";
    byte[] shown = jadeseal("timestamp verify stamp --content message --request query --ca root");
    check(new String(shown, UTF_8).equals(time), "its time stamp");
  }

  private byte[] jadeseal(String line) throws Exception {
    var command = new ArrayList<>(List.of(line.split(" ")));
    command.add(0, program.toAbsolutePath().toString());
    Process process = new ProcessBuilder(command).directory(folder.toFile()).start();
    byte[] output = process.getInputStream().readAllBytes();
    String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
    check(process.waitFor() == 0, line + "\n" + errors);
    return output;
  }

  private X509Certificate certificate(String name) throws Exception {
    var saved = new ByteArrayInputStream(read(name));
    return (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(saved);
  }

  private byte[] read(String name) throws Exception {
    return Files.readAllBytes(folder.resolve(name));
  }

  private void write(String name, byte[] bytes) throws Exception {
    Files.write(folder.resolve(name), bytes);
  }

  private static void check(boolean holds, String what) {
    if (!holds) {
      throw new AssertionError(what);
    }
  }
}
