import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.Security;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.spec.ECGenParameterSpec;
import java.util.Date;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.crypto.signers.PlainDSAEncoding;
import org.bouncycastle.crypto.signers.SM2Signer;
import org.bouncycastle.jcajce.provider.asymmetric.util.ECUtil;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** Writes Bouncy Castle's samples into the folder that write.mjs has put the inputs in. */
public final class BouncyCastleSamples {
  private static final char[] PASSWORD = "password".toCharArray();

  private final Path folder;
  private final byte[] message;
  private final KeyPair keys;

  private BouncyCastleSamples(Path folder) throws Exception {
    this.folder = folder;
    message = read("message");
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(new ECGenParameterSpec("sm2p256v1"));
    keys = generator.generateKeyPair();
  }

  public static void main(String[] arguments) throws Exception {
    Security.insertProviderAt(new BouncyCastleProvider(), 1);
    var samples = new BouncyCastleSamples(Path.of(arguments[0]));
    samples.writeSm2();
    samples.writeSm4();
    samples.writeContainers();
  }

  private void writeSm2() throws Exception {
    write("key", keys.getPrivate().getEncoded());
    write("pub", keys.getPublic().getEncoded());
    Signature signer = Signature.getInstance("SM3withSM2");
    signer.initSign(keys.getPrivate());
    signer.update(message);
    write("sig", signer.sign());

    var plain = new SM2Signer(PlainDSAEncoding.INSTANCE);
    plain.init(true, ECUtil.generatePrivateKeyParameter(keys.getPrivate()));
    plain.update(message, 0, message.length);
    write("raw-sig", plain.generateSignature());

    Cipher cipher = Cipher.getInstance("SM2");
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    write("ct", cipher.doFinal(read("binary")));
  }

  private void writeSm4() throws Exception {
    var key = new SecretKeySpec(read("sm4-key"), "SM4");
    for (String mode : List.of("GCM", "CCM")) {
      Cipher cipher = Cipher.getInstance("SM4/" + mode + "/NoPadding");
      var nonce = new GCMParameterSpec(128, read("iv"), 0, 12);
      cipher.init(Cipher.ENCRYPT_MODE, key, nonce);
      cipher.updateAAD("header".getBytes(UTF_8));
      write(mode.toLowerCase(), cipher.doFinal(message));
    }
    Cipher cipher = Cipher.getInstance("SM4/CBC/ZeroBytePadding");
    cipher.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(read("iv")));
    write("cbc-zeros", cipher.doFinal(message));
  }

  private void writeContainers() throws Exception {
    var name = new X500Name("CN=<b>国密</b>");
    var builder = new JcaX509v3CertificateBuilder(name, BigInteger.TEN, new Date(0),
        new Date(4_000_000_000_000L), name, keys.getPublic());
    var holder = builder.build(new JcaContentSignerBuilder("SM3withSM2").build(keys.getPrivate()));
    write("cer", holder.getEncoded());

    var generator = new CMSSignedDataGenerator();
    generator.addSignerInfoGenerator(
        new JcaSimpleSignerInfoGeneratorBuilder().build("SM3withSM2", keys.getPrivate(), holder));
    generator.addCertificate(holder);
    write("p7", generator.generate(new CMSProcessableByteArray(message), true).getEncoded());

    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    Certificate[] chain = {new JcaX509CertificateConverter().getCertificate(holder)};
    store.setKeyEntry("user", keys.getPrivate(), PASSWORD, chain);
    try (OutputStream file = Files.newOutputStream(folder.resolve("bc.pfx"))) {
      store.store(file, PASSWORD);
    }
  }

  private byte[] read(String name) throws Exception {
    return Files.readAllBytes(folder.resolve(name));
  }

  private void write(String extension, byte[] bytes) throws Exception {
    Files.write(folder.resolve("bc." + extension), bytes);
  }
}
