package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;

/**
 * The signer ID of an {@code SM3withSM2} signature. Without one it is {@code 1234567812345678}.
 * Bouncy Castle's class of this name is accepted too.
 */
public final class SM2ParameterSpec implements AlgorithmParameterSpec {
  static final byte[] DEFAULT_ID = "1234567812345678".getBytes(UTF_8);
  private static final int MAX_ID_LENGTH = 8191;

  private final byte[] id;

  /** Takes an ID of 0 to 8,191 bytes. */
  public SM2ParameterSpec(byte[] id) {
    this.id = checkedCopy(id);
  }

  /** Returns a copy of the ID. */
  public byte[] getID() {
    return id.clone();
  }

  static byte[] checkedCopy(byte[] id) {
    if (Objects.requireNonNull(id, "the ID is null").length > MAX_ID_LENGTH) {
      throw new IllegalArgumentException("the signer ID is longer than the limit of 8,191 bytes");
    }
    return id.clone();
  }
}
