package org.jadeseal;

import static org.jadeseal.Support.OURS;
import static org.jadeseal.Support.bytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.security.KeyPair;
import java.util.concurrent.Callable;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.CipherOutputStream;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A message that a cipher holds back must not cost more with each piece that comes. */
class LongMessageTest {
  private static final byte[] MESSAGE = bytes(1 << 20);
  private static final int PIECE = 512;

  @ParameterizedTest
  @ValueSource(strings = {"SM4/GCM/NoPadding", "SM4/CCM/NoPadding", "SM4/CBC/PKCS5Padding", "SM2"})
  void decryptingInPiecesAllocatesInProportion(String name) throws Exception {
    KeyPair pair = Keys.generate(Curve.SM2);
    SecretKey key = new SecretKeySpec(bytes(16), "SM4");
    Cipher cipher = Cipher.getInstance(name, OURS);
    cipher.init(Cipher.ENCRYPT_MODE, name.equals("SM2") ? pair.getPublic() : key);
    byte[] sent = cipher.doFinal(MESSAGE);
    cipher.init(
        Cipher.DECRYPT_MODE, name.equals("SM2") ? pair.getPrivate() : key, cipher.getParameters());

    assertLinear(
        () -> new CipherInputStream(new ByteArrayInputStream(sent), cipher).readAllBytes());
    assertLinear(() -> {
      ByteArrayOutputStream received = new ByteArrayOutputStream();
      try (OutputStream stream = new CipherOutputStream(received, cipher)) {
        for (int at = 0; at < sent.length; at += PIECE) {
          stream.write(sent, at, Math.min(PIECE, sent.length - at));
        }
      }
      return received.toByteArray();
    });
    assertLinear(() -> {
      ByteBuffer received = ByteBuffer.allocate(MESSAGE.length);
      for (int at = 0; at < sent.length; at += PIECE) {
        cipher.update(ByteBuffer.wrap(sent, at, Math.min(PIECE, sent.length - at)), received);
      }
      cipher.doFinal(ByteBuffer.allocate(0), received);
      return received.array();
    });
    if (name.endsWith("CM/NoPadding")) {
      assertEquals(MESSAGE.length, cipher.getOutputSize(sent.length));
      cipher.update(sent);
      assertEquals(MESSAGE.length, cipher.getOutputSize(0));
    }
  }

  /** A buffer of the whole size so far, for each piece, would be 1,024 times the message. */
  private static void assertLinear(Callable<byte[]> decryption) throws Exception {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    assertArrayEquals(MESSAGE, decryption.call());
    long ratio = (threads.getCurrentThreadAllocatedBytes() - before) / MESSAGE.length;
    assertTrue(ratio < 50, "allocated " + ratio + " times the message");
  }
}
