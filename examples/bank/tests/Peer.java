import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Security;
import java.security.Signature;
import java.security.cert.CertPathValidator;
import java.security.cert.CertStore;
import java.security.cert.CertificateFactory;
import java.security.cert.CollectionCertStoreParameters;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.bouncycastle.asn1.gm.GMObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.cert.jcajce.JcaCertStore;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cms.CMSEnvelopedData;
import org.bouncycastle.cms.CMSEnvelopedDataGenerator;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.cms.jcajce.JceCMSContentEncryptorBuilder;
import org.bouncycastle.cms.jcajce.JceKeyTransEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientId;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientInfoGenerator;
import org.bouncycastle.jcajce.spec.SM2ParameterSpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** The bank's side, in Bouncy Castle: {@code write}, or {@code check WRITER...}. */
public final class Peer {
  private static final char[] PASSWORD = "correct horse".toCharArray();

  private Peer() {}

  public static void main(String[] arguments) throws Exception {
    Security.insertProviderAt(new BouncyCastleProvider(), 1);
    var order = new CMSProcessableByteArray(Files.readAllBytes(Path.of("order")));
    if (arguments[0].equals("write")) {
      write(order);
    }
    for (String writer : Arrays.copyOfRange(arguments, 1, arguments.length)) {
      if (verifies(order, writer) && opens(order, writer)) {
        System.out.println(writer);
      }
    }
  }

  private static void write(CMSProcessableByteArray order) throws Exception {
    PrivateKey key = key("signing.pfx");
    var signing = new CMSSignedDataGenerator();
    signing.addSignerInfoGenerator(
        new JcaSimpleSignerInfoGeneratorBuilder().build("SM3withSM2", key, certificate("signing")));
    signing.addCertificates(new JcaCertStore(List.of(certificate("signing"))));
    Files.write(Path.of("peer.p7s"), signing.generate(order).getEncoded());

    var enveloping = new CMSEnvelopedDataGenerator();
    enveloping.addRecipientInfoGenerator(
        new JceKeyTransRecipientInfoGenerator(
            certificate("encryption"),
            new AlgorithmIdentifier(GMObjectIdentifiers.sm2encrypt_with_sm3)));
    var cipher = new JceCMSContentEncryptorBuilder(GMObjectIdentifiers.sms4_cbc).build();
    Files.write(Path.of("peer.p7m"), enveloping.generate(order, cipher).getEncoded());

    for (String name : List.of("good.sig", "empty-id.sig")) {
      Signature signer = Signature.getInstance("SM3withSM2");
      if (name.startsWith("empty")) {
        signer.setParameter(new SM2ParameterSpec(new byte[0]));
      }
      signer.initSign(key);
      signer.update((byte[]) order.getContent());
      Files.write(Path.of(name), signer.sign());
    }
  }

  private static boolean verifies(CMSProcessableByteArray order, String writer) throws Exception {
    var message = new CMSSignedData(order, Files.readAllBytes(Path.of(writer + ".p7s")));
    var signer = message.getSignerInfos().iterator().next();
    var carried = message.getCertificates().getMatches(null).iterator().next();
    X509Certificate leaf = new JcaX509CertificateConverter().getCertificate(carried);

    var factory = CertificateFactory.getInstance("X.509");
    var rules = new PKIXParameters(Set.of(new TrustAnchor(certificate("root"), null)));
    try (InputStream crl = Files.newInputStream(Path.of("clean.crl"))) {
      var crls = new CollectionCertStoreParameters(factory.generateCRLs(crl));
      rules.addCertStore(CertStore.getInstance("Collection", crls));
    }
    CertPathValidator.getInstance("PKIX").validate(factory.generateCertPath(List.of(leaf)), rules);
    return signer.verify(new JcaSimpleSignerInfoVerifierBuilder().build(leaf));
  }

  private static boolean opens(CMSProcessableByteArray order, String writer) throws Exception {
    var envelope = new CMSEnvelopedData(Files.readAllBytes(Path.of(writer + ".p7m")));
    var recipient = new JceKeyTransRecipientId(certificate("encryption"));
    var own = envelope.getRecipientInfos().get(recipient);
    byte[] content = own.getContent(new JceKeyTransEnvelopedRecipient(key("encryption.pfx")));
    return Arrays.equals(content, (byte[]) order.getContent());
  }

  private static PrivateKey key(String file) throws Exception {
    KeyStore store = KeyStore.getInstance("PKCS12");
    try (InputStream saved = Files.newInputStream(Path.of(file))) {
      store.load(saved, PASSWORD);
    }
    return (PrivateKey) store.getKey(store.aliases().nextElement(), PASSWORD);
  }

  private static X509Certificate certificate(String file) throws Exception {
    try (InputStream saved = Files.newInputStream(Path.of(file))) {
      return (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(saved);
    }
  }
}
