package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.Provider;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * SM2, SM3 and SM4, with P-256 and secp256k1, under Bouncy Castle's names and with its defaults.
 *
 * <pre>{@code
 * Security.insertProviderAt(new JadesealProvider(), 1);
 * Signature signer = Signature.getInstance("SM3withSM2");
 * }</pre>
 */
public final class JadesealProvider extends Provider {
  /** The name to give to {@code getInstance}. */
  public static final String PROVIDER_NAME = "Jadeseal";

  private static final long serialVersionUID = 1L;
  private static final String GM = "1.2.156.10197.1.";

  /**
   * Loads the native library and lists the services.
   *
   * @throws java.security.ProviderException if the library cannot be loaded, or the CPU lacks the
   *     back end that {@code JADESEAL_BACKEND} names
   */
  public JadesealProvider() {
    super(PROVIDER_NAME, 0.1, "Jadeseal: SM2, SM3, SM4, P-256 and secp256k1, on the "
        + new String(Native.core().backend(), UTF_8) + " back end");
    offerKeys();
    offerPublicKeyAlgorithms();
    offerSm3();
    offerSm4();
    offerZuc();
    offerCertificates();
  }

  /**
   * Finds a service. Installed first, this provider must not change what a program sees that never
   * asks for an SM algorithm, so a name that the JDK has too depends on who asks.
   */
  @Override
  public Service getService(String type, String algorithm) {
    Service service = super.getService(type, algorithm);
    if (!(service instanceof Offer) || ((Offer) service).audience == Offer.Audience.EVERYONE) {
      return service;
    }
    Offer offer = (Offer) service;
    if (Lookup.isAskingOthers()) {
      return null;
    }
    if (!Lookup.isSearch()) {
      return offer;
    }
    return offer.audience == Offer.Audience.SHARED
        ? new Offer(offer, new Lookup(algorithm, false)) : null;
  }

  private void offerKeys() {
    String ecPublicKey = "1.2.840.10045.2.1";
    String[] ec = {"EC", "ECDSA", "ECDH", ecPublicKey};
    share("KeyPairGenerator", null, SharedKeyPairGenerator::new, ec);
    offer("KeyPairGenerator", () -> new EcKeyPairGenerator(Curve.SM2), "SM2");
    share("KeyFactory", null, SharedKeyFactory::new, ec);
    offer("KeyFactory", EcKeyFactory::new, "SM2", GM + "301");
    share("AlgorithmParameters", null, lookup -> new EcParameters(lookup.named), "EC", ecPublicKey);
    offer("AlgorithmParameters", () -> new EcParameters(true), "SM2");
  }

  private void offerPublicKeyAlgorithms() {
    offer("Signature", Scheme.SM2, Sm2Signature::new, "SM3withSM2", GM + "501");
    share("Signature", Scheme.ECDSA,
        lookup -> new SharedEcdsa(lookup, new EcdsaSignature(Ecdsa.sha256())),
        "SHA256withECDSA", "SHA256/ECDSA", "1.2.840.10045.4.3.2");
    share("Signature", Scheme.ECDSA, lookup -> new SharedEcdsa(lookup, new EcdsaSignature(null)),
        "NONEwithECDSA");
    offer("Cipher", Scheme.SM2, Sm2Cipher::new, "SM2", "SM2withSM3", GM + "301.3.2.1");
    offer("KeyAgreement", Scheme.SM2, Sm2Agreement::new, "SM2", GM + "301.2");
    share("KeyAgreement", Scheme.ANY, SharedEcdh::new, "ECDH");
  }

  private void offerSm3() {
    String[] hmac = {"HmacSM3", "HMAC-SM3", "HMAC/SM3", GM + "401.2"};
    offer("MessageDigest", Sm3Digest::new, "SM3", GM + "401");
    offer("Mac", () -> new KeyedMac(Hasher.Kind.HMAC), hmac);
    offer("KeyGenerator", () -> new SecretKeyGenerator("HmacSM3", 256, true), hmac);
    offer("SecretKeyFactory", Pbkdf2Factory::new, "PBKDF2WithHmacSM3");
  }

  private void offerSm4() {
    offer("KeyGenerator", () -> new SecretKeyGenerator("SM4", 128, false),
        "SM4", "SM4-CMAC", "SM4CMAC", "SM4-GMAC", "SM4GMAC", GM + "104.8", GM + "104.9");
    offer("Cipher", () -> new Sm4Cipher(this, Sm4Mode.ECB), "SM4");
    offer("Cipher", Sm4WrapCipher::new, "SM4WRAP", GM + "104.11");
    offer("Mac", () -> new KeyedMac(Hasher.Kind.CMAC), "SM4-CMAC", "SM4CMAC");
    offer("Mac", Gmac::new, "SM4-GMAC", "SM4GMAC");
    offerParameters(Sm4Mode.CBC, "SM4", GM + "104.2");
    offerTagged(Sm4Mode.GCM, "SM4-GCM", GM + "104.8");
    offerTagged(Sm4Mode.CCM, "SM4-CCM", GM + "104.9");
  }

  private void offerZuc() {
    for (int bits : new int[] {128, 256}) {
      String name = "ZUC-" + bits;
      offer("Cipher", () -> new ZucCipher(this, bits), name);
      offer("KeyGenerator", () -> new SecretKeyGenerator(name, bits, false), name);
      offer("AlgorithmParameters", () -> new Sm4Parameters(Sm4Mode.CBC), name);
    }
    offer("Mac", () -> new ZucMac(128, 4), "ZUC-128");
    offer("Mac", () -> new ZucMac(256, 16), "ZUC-256", "ZUC-256-128");
    offer("Mac", () -> new ZucMac(256, 8), "ZUC-256-64");
    offer("Mac", () -> new ZucMac(256, 4), "ZUC-256-32");
  }

  private void offerCertificates() {
    offerByName("CertificateFactory", X509Factory::new, "X.509", "X509");
    offerByName("KeyStore", () -> new Pkcs12Store(Protection.AES), "PKCS12");
    offer("KeyStore", () -> new Pkcs12Store(Protection.SM4), "PKCS12-SM4");
    offerByName("CertPathValidator", PkixValidator::new, "PKIX");
    offerByName("CertPathBuilder", PkixBuilder::new, "PKIX");
  }

  private void offerByName(String type, Supplier<Object> factory, String... names) {
    putService(new Offer(this, type, Offer.Audience.BY_NAME, null, lookup -> factory.get(), names));
  }

  private void offerTagged(Sm4Mode mode, String... names) {
    offer("Cipher", () -> new Sm4Cipher(this, mode), names);
    offerParameters(mode, names);
  }

  private void offerParameters(Sm4Mode mode, String... names) {
    offer("AlgorithmParameters", () -> new Sm4Parameters(mode), names);
    offer("AlgorithmParameterGenerator", () -> new Sm4ParameterGenerator(this, mode), names);
  }

  private void offer(String type, Supplier<Object> factory, String... names) {
    offer(type, null, factory, names);
  }

  private void offer(String type, Scheme scheme, Supplier<Object> factory, String... names) {
    putService(
        new Offer(this, type, Offer.Audience.EVERYONE, scheme, lookup -> factory.get(), names));
  }

  private void share(
      String type, Scheme scheme, Function<Lookup, Object> factory, String... names) {
    putService(new Offer(this, type, Offer.Audience.SHARED, scheme, factory, names));
  }

  /** The factories are not serialised. */
  private Object readResolve() {
    return new JadesealProvider();
  }
}
