package org.jadeseal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.ObjectOutputStream;
import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.cert.CertPathBuilder;
import java.security.cert.CertPathValidator;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.interfaces.ECKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import javax.crypto.KeyAgreement;

/** A program that never asks for an SM algorithm. It reports all that it can observe. */
final class Bystander {
  private static final byte[] MESSAGE = {1, 2, 3};

  private final List<String> seen = new ArrayList<>();

  static List<String> observe(byte[] certificate) throws Exception {
    Bystander program = new Bystander();
    program.defaults();
    for (String curve : List.of("secp256r1", "secp384r1")) {
      program.keys(curve);
      program.signatures(seededPair(curve));
      program.agreement(seededPair(curve));
    }
    program.certificates(certificate);
    return program.seen;
  }

  private void see(String what, Callable<Object> call) {
    Object result;
    try {
      result = call.call();
    } catch (Exception e) {
      result = e.toString().replaceAll("@\\p{XDigit}+", "");
    }
    seen.add(what + ": " + (result instanceof byte[] b ? HexFormat.of().formatHex(b) : result));
  }

  private static SecureRandom seeded() throws Exception {
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(1);
    return random;
  }

  private static KeyPair seededPair(String curve) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(new ECGenParameterSpec(curve), seeded());
    return generator.generateKeyPair();
  }

  private void defaults() {
    see("default size", () -> ((ECKey) KeyPairGenerator.getInstance("EC").generateKeyPair()
        .getPublic()).getParams());
    for (int bits : new int[] {256, 384, 100}) {
      see("size " + bits, () -> {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.getProvider();
        generator.initialize(bits, seeded());
        return generator.generateKeyPair().getPrivate().getEncoded();
      });
    }
    see("unknown curve", () -> seededPair("unknown"));
    see("junk key", () -> KeyFactory.getInstance("EC")
        .generatePublic(new X509EncodedKeySpec(MESSAGE)));
    for (String curve : List.of("secp256r1", "secp256k1", "unknown")) {
      see("parameters", () -> {
        AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC");
        parameters.init(new ECGenParameterSpec(curve));
        return parameters + " " + parameters.getParameterSpec(ECParameterSpec.class);
      });
    }
  }

  private void keys(String curve) throws Exception {
    KeyPair pair = seededPair(curve);
    KeyFactory factory = KeyFactory.getInstance("EC");
    KeyFactory jdk = KeyFactory.getInstance("EC", "SunEC");
    KeySpec secret = new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded());
    KeySpec point = factory.getKeySpec(pair.getPublic(), ECPublicKeySpec.class);
    Set<Key> known = new HashSet<>(List.of(jdk.generatePrivate(secret), jdk.generatePublic(point)));
    for (Key key : List.of(pair.getPrivate(), pair.getPublic(), factory.generatePrivate(secret),
        factory.generatePublic(point), factory.translateKey(pair.getPublic()))) {
      see("key", () -> key.getClass() + " " + key.hashCode() + " " + known.contains(key));
      see("serialised", () -> {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        new ObjectOutputStream(stored).writeObject(key);
        return stored.toByteArray();
      });
    }
    see("named as another object was", () -> KeyFactory.getInstance("EC", factory.getProvider())
        .generatePublic(point).getEncoded());
  }

  private void signatures(KeyPair pair) throws Exception {
    for (String algorithm : List.of("SHA256withECDSA", "NONEwithECDSA")) {
      Signature signature = Signature.getInstance(algorithm);
      signature.getProvider();
      signature.initSign(pair.getPrivate(), seeded());
      byte[] good;
      do {
        signature.update(MESSAGE);
        good = signature.sign();
        seen.add(HexFormat.of().formatHex(good));
      } while (good[4] != 0);
      byte[] unsigned = ByteBuffer.allocate(good.length - 1).put(good, 0, 4)
          .put(good, 5, good.length - 5).array();
      unsigned[1]--;
      unsigned[3]--;
      byte[] wrong = good.clone();
      wrong[9] ^= 1;
      for (byte[] given : List.of(good, unsigned, wrong, Arrays.copyOf(good, good.length + 1))) {
        see(algorithm, () -> {
          signature.initVerify(pair.getPublic());
          signature.update(MESSAGE);
          return signature.verify(given);
        });
      }
      see("another curve next", () -> {
        signature.initSign(seededPair("secp521r1").getPrivate(), seeded());
        signature.update(MESSAGE);
        return signature.sign();
      });
    }
  }

  private void agreement(KeyPair pair) {
    for (String algorithm : List.of("TlsPremasterSecret", "AES")) {
      see("ECDH for " + algorithm, () -> {
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
        agreement.init(pair.getPrivate());
        agreement.doPhase(pair.getPublic(), true);
        return agreement.generateSecret(algorithm).getEncoded();
      });
    }
  }

  private void certificates(byte[] der) throws Exception {
    CertificateFactory factory = CertificateFactory.getInstance("X.509");
    Certificate certificate = factory.generateCertificate(new ByteArrayInputStream(der));
    see("certificate", () -> certificate.getClass() + " " + certificate.getPublicKey());
    see("a store's type", () -> KeyStore.getInstance(
        new File(System.getProperty("java.home"), "lib/security/cacerts"), (char[]) null)
        .getProvider());
    see("providers", () -> List.of(factory.getProvider(),
        KeyStore.getInstance("PKCS12").getProvider(),
        CertPathValidator.getInstance("PKIX").getProvider(),
        CertPathBuilder.getInstance("PKIX").getProvider()));
  }
}
