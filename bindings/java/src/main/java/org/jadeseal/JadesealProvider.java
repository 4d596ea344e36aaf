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
   * @throws ProviderException if the library cannot be loaded, or the CPU lacks the back end that
   *     {@code JADESEAL_BACKEND} names
   */
  public JadesealProvider() {
    super(PROVIDER_NAME, 0.1, "Jadeseal: SM2, SM3, SM4, P-256 and secp256k1, on the "
        + new String(Native.core().backend(), UTF_8) + " back end");
    offerKeys();
    offerPublicKeyAlgorithms();
    offerSm3();
    offerSm4();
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
    share("KeyAgreement", Scheme.ECDH, SharedEcdh::new, "ECDH");
  }

  private void offerSm3() {
    String[] hmac = {"HmacSM3", "HMAC-SM3", "HMAC/SM3", GM + "401.2"};
    offer("MessageDigest", Sm3Digest::new, "SM3", GM + "401");
    offer("Mac", Sm3Mac::new, hmac);
    offer("KeyGenerator", () -> new SecretKeyGenerator("HmacSM3", 256, true), hmac);
    offer("SecretKeyFactory", Pbkdf2Factory::new, "PBKDF2WithHmacSM3");
  }

  private void offerSm4() {
    String gcm = GM + "104.8";
    String ccm = GM + "104.9";
    offer("KeyGenerator", () -> new SecretKeyGenerator("SM4", 128, false), "SM4", gcm, ccm);
    offer("Cipher", () -> new Sm4Cipher(this, Sm4Mode.ECB), "SM4");
    offer("Cipher", () -> new Sm4Cipher(this, Sm4Mode.GCM), "SM4-GCM", gcm);
    offer("Cipher", () -> new Sm4Cipher(this, Sm4Mode.CCM), "SM4-CCM", ccm);
    offer("AlgorithmParameters", () -> new Sm4Parameters(Sm4Mode.CBC), "SM4", GM + "104.2");
    offer("AlgorithmParameters", () -> new Sm4Parameters(Sm4Mode.GCM), "SM4-GCM", gcm);
    offer("AlgorithmParameters", () -> new Sm4Parameters(Sm4Mode.CCM), "SM4-CCM", ccm);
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
