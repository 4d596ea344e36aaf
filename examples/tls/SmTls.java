import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.jsse.provider.BouncyCastleJsseProvider;
import org.jadeseal.JadesealProvider;

/** TLS 1.3 with RFC 8998 in Java: Bouncy Castle's JSSE speaks it, and Jadeseal does the SM work. */
final class SmTls {
  private SmTls() {}

  /** Installs the providers, before any use of TLS. Without Jadeseal, Bouncy Castle does it all. */
  static void install(boolean jadeseal) {
    System.setProperty("jdk.tls.namedGroups", "curveSM2");
    System.setProperty("jdk.tls.client.SignatureSchemes", "sm2sig_sm3");
    System.setProperty("jdk.tls.server.SignatureSchemes", "sm2sig_sm3");
    Security.insertProviderAt(new BouncyCastleProvider(), 1);
    if (jadeseal) {
      Security.insertProviderAt(new JadesealProvider(), 1);
    }
    Security.addProvider(new BouncyCastleJsseProvider());
  }

  /** A context that shows one certificate and trusts one CA. The key is unencrypted PKCS#8. */
  static SSLContext context(Path certificate, Path key, Path ca) throws Exception {
    char[] password = "in memory only".toCharArray();
    byte[] der = Base64.getMimeDecoder().decode(Files.readString(key).replaceAll("-----.*", ""));
    KeyStore own = emptyStore();
    own.setKeyEntry(
        "own",
        KeyFactory.getInstance("EC").generatePrivate(new PKCS8EncodedKeySpec(der)),
        password,
        new Certificate[] {read(certificate)});
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX", "BCJSSE");
    keys.init(own, password);

    KeyStore anchors = emptyStore();
    anchors.setCertificateEntry("ca", read(ca));
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX", "BCJSSE");
    trust.init(anchors);

    SSLContext context = SSLContext.getInstance("TLSv1.3", "BCJSSE");
    context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    return context;
  }

  private static KeyStore emptyStore() throws Exception {
    KeyStore store = KeyStore.getInstance("PKCS12", "BC");
    store.load(null, null);
    return store;
  }

  private static Certificate read(Path file) throws Exception {
    try (InputStream in = Files.newInputStream(file)) {
      return CertificateFactory.getInstance("X.509", "BC").generateCertificate(in);
    }
  }
}
