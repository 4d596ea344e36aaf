package org.jadeseal;

import static org.jadeseal.Support.assertRefused;
import static org.jadeseal.Support.bytes;
import static org.jadeseal.TestCa.PASSWORD;
import static org.jadeseal.TestCa.RECIPIENT;
import static org.jadeseal.TestCa.ROOT;
import static org.jadeseal.TestCa.SIGNER;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.UnrecoverableKeyException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sealed files as streams. */
class SealTest {
  private static final SealOptions TO_BOTH = SealOptions.toKeys(
      List.of(SIGNER.certificate().getPublicKey(), RECIPIENT.certificate().getPublicKey()));

  private static byte[] seal(byte[] data, SealOptions options) throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (OutputStream out = new SealingOutputStream(file, options)) {
      if (data.length > 0) {
        out.write(data[0]);
        out.write(data, 1, data.length - 1);
      }
    }
    return file.toByteArray();
  }

  private static InputStream open(byte[] file, PrivateKey key) throws Exception {
    return new UnsealingInputStream(new ByteArrayInputStream(file), key);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 65536, 65537, 200000})
  void anyLengthOpensWholeOrNotAtAll(int length) throws Exception {
    byte[] file = seal(bytes(length), TO_BOTH);
    assertArrayEquals(bytes(length), open(file, SIGNER.key()).readAllBytes());
    assertArrayEquals(bytes(length), open(file, RECIPIENT.key()).readAllBytes());
    assertRefused(IOException.class, "key", open(file, ROOT.key())::read);
    InputStream cut = open(Arrays.copyOf(file, file.length - 1), SIGNER.key());
    assertThrows(IOException.class, cut::readAllBytes);
    assertThrows(IOException.class, cut::read);
  }

  @Test
  void theSamplesOfVersion1Open() throws Exception {
    Path samples = Path.of("../../crates/seal/tests/samples");
    byte[] expected = new byte[65636];
    IntStream.range(0, expected.length).forEach(i -> expected[i] = (byte) (i % 251));
    assertArrayEquals(expected, open(Files.readAllBytes(samples.resolve("1-keys.sealed")),
        Keys.readPrivate("22".repeat(32))).readAllBytes());
    try (InputStream in = new UnsealingInputStream(
        Files.newInputStream(samples.resolve("1-password.sealed")), "玉玺 seal".toCharArray())) {
      assertArrayEquals(Arrays.copyOf(expected, 100), in.readAllBytes());
    }
  }

  @Test
  void aPasswordSeals() throws Exception {
    char[] password = PASSWORD.clone();
    SealOptions options = SealOptions.toPassword(password).withIterations(10);
    InputStream file = new ByteArrayInputStream(seal(bytes(9), options));
    assertArrayEquals(bytes(9), new UnsealingInputStream(file, PASSWORD).readAllBytes());
    Arrays.fill(password, '\0');
    assertRefused(UnrecoverableKeyException.class, "wiped", () -> seal(bytes(9), options));
    file.reset();
    assertRefused(IOException.class, "password", new UnsealingInputStream(file, password)::read);
  }

  @Test
  void anAbortedOrFailedFileIsNeverCompleted() throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (SealingOutputStream out = new SealingOutputStream(file, TO_BOTH)) {
      out.write(bytes(70000));
      out.abort();
    }
    assertThrows(IOException.class, open(file.toByteArray(), SIGNER.key())::readAllBytes);

    int[] writes = {0};
    OutputStream full = new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        throw new IOException("write " + ++writes[0] + " failed");
      }
    };
    try (OutputStream out = new SealingOutputStream(full, TO_BOTH)) {
      assertRefused(IOException.class, "write 1", () -> out.write(bytes(70000)));
      assertRefused(IOException.class, "earlier", () -> out.write(1));
    }
    assertEquals(1, writes[0]);
  }
}
