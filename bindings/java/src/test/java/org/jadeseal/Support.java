package org.jadeseal;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.spec.ECGenParameterSpec;
import java.util.HexFormat;
import java.util.Random;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.function.Executable;

/** What the tests share. */
final class Support {
  static final Provider OURS = new JadesealProvider();
  static final Provider BC = new BouncyCastleProvider();

  private Support() {}

  /** Bytes that look random and depend only on the length. */
  static byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    return bytes;
  }

  static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits);
  }

  static KeyPair pair(Provider provider, String curve) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", provider);
    generator.initialize(new ECGenParameterSpec(curve));
    return generator.generateKeyPair();
  }

  static void assertRefused(Class<? extends Throwable> type, String cause, Executable call) {
    String message = assertThrows(type, call).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
