package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.Provider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

  private void offerKeys() {
    String ecPublicKey = "1.2.840.10045.2.1";
    String[] ec = {"EC", "ECDSA", "ECDH", ecPublicKey};
    offer("KeyPairGenerator", () -> new EcKeyPairGenerator(Curve.P256), ec);
    offer("KeyPairGenerator", () -> new EcKeyPairGenerator(Curve.SM2), "SM2");
    offer("KeyFactory", EcKeyFactory::new, ec);
    offer("KeyFactory", EcKeyFactory::new, "SM2", Curve.SM2.oid());
    offer("AlgorithmParameters", EcParameters::new, "EC", ecPublicKey);
    offer("AlgorithmParameters", EcParameters::new, "SM2");
  }

  private void offerPublicKeyAlgorithms() {
    offer("Signature", Scheme.SM2, Sm2Signature::new, "SM3withSM2", GM + "501");
    offer("Signature", Scheme.ECDSA, () -> new EcdsaSignature(Ecdsa.sha256()),
        "SHA256withECDSA", "SHA256/ECDSA", "1.2.840.10045.4.3.2");
    offer("Signature", Scheme.ECDSA, () -> new EcdsaSignature(null), "NONEwithECDSA");
    offer("Cipher", Scheme.SM2, Sm2Cipher::new, "SM2", "SM2withSM3", GM + "301.3.2.1");
    offer("KeyAgreement", Scheme.SM2, Sm2Agreement::new, "SM2", GM + "301.2");
    offer("KeyAgreement", Scheme.ECDH, EcdhAgreement::new, "ECDH");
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

  /** The first name is the algorithm's own. The scheme, if any, limits the keys that it takes. */
  private void offer(String type, Scheme scheme, Supplier<Object> factory, String... names) {
    List<String> aliases = new ArrayList<>(Arrays.asList(names).subList(1, names.length));
    for (String name : names) {
      if (Character.isDigit(name.charAt(0))) {
        aliases.add("OID." + name);
      }
    }
    // The classes are not public, so the JCA cannot make them by name.
    putService(new Service(this, type, names[0], getClass().getName(), aliases, null) {
      @Override
      public Object newInstance(Object parameter) {
        return factory.get();
      }

      @Override
      public boolean supportsParameter(Object key) {
        return scheme == null || scheme.mayTake(key);
      }
    });
  }

  /** The factories are not serialised. */
  private Object readResolve() {
    return new JadesealProvider();
  }
}
