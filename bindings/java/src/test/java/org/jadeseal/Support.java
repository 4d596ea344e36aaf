package org.jadeseal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.spec.ECGenParameterSpec;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.logging.Level;
import java.util.logging.Logger;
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

  /** What the work logs at the level WARNING. */
  static List<String> warningsOf(Executable work) throws Throwable {
    List<String> warnings = new ArrayList<>();
    Logger logger = Logger.getLogger("org.jadeseal");
    logger.setFilter(record -> {
      assertEquals(Level.WARNING, record.getLevel());
      warnings.add(record.getMessage());
      return false;
    });
    try {
      work.execute();
    } finally {
      logger.setFilter(null);
    }
    return warnings;
  }

  static void assertRejected(String rule, Executable call) {
    RejectedException rejection = assertThrows(RejectedException.class, call);
    assertEquals(rule, rejection.rule(), rejection.getMessage());
  }

  static Object reserialised(Object value) throws Exception {
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(stored)) {
      out.writeObject(value);
    }
    return deserialised(stored.toByteArray());
  }

  static Object deserialised(byte[] stored) throws Exception {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(stored))) {
      return in.readObject();
    }
  }
}
