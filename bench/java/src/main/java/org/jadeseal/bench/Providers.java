package org.jadeseal.bench;

import com.amazon.corretto.crypto.provider.AmazonCorrettoCryptoProvider;
import com.tencent.kona.crypto.KonaCryptoNativeProvider;
import com.tencent.kona.crypto.KonaCryptoProvider;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.Provider;
import java.security.Security;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Map;
import java.util.TreeMap;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.jadeseal.Curve;
import org.jadeseal.JadesealProvider;
import org.jadeseal.Keys;

/** The providers under test, and keys of their own classes. */
final class Providers {
  private static final Map<String, Provider> MADE = new TreeMap<>();

  private Providers() {}

  static Provider named(String name) {
    return MADE.computeIfAbsent(name, Providers::make);
  }

  private static Provider make(String name) {
    Provider provider = switch (name) {
      case "Jadeseal" -> new JadesealProvider();
      case "BC" -> new BouncyCastleProvider();
      case "Kona" -> new KonaCryptoProvider();
      case "KonaNative" -> new KonaCryptoNativeProvider();
      case "Corretto" -> AmazonCorrettoCryptoProvider.INSTANCE;
      default -> Security.getProvider(name);
    };
    // Kona finds its own services by name.
    Security.addProvider(provider);
    return provider;
  }

  static KeyFactory keyFactory(String name) throws GeneralSecurityException {
    return KeyFactory.getInstance("EC", named(name.startsWith("Kona") ? "Kona" : name));
  }

  static KeyPair keys(String name, Curve curve) throws GeneralSecurityException {
    KeyPair pair = Keys.generate(curve);
    KeyFactory factory = keyFactory(name);
    return new KeyPair(
        factory.generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded())),
        factory.generatePrivate(new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded())));
  }
}
