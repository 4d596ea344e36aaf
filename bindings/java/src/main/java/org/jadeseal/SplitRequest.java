package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.PublicKey;

/**
 * What a message from a split key's client asks for. A field that does not apply is null. Nothing
 * in it is proved yet, but an exchange that succeeds has done just this.
 */
public final class SplitRequest {
  /** What is asked. Later releases may add more, so refuse what you do not know. */
  public enum Operation {
    /** To make a key. */
    GENERATE,
    /** To sign a message, which the server sees and hashes for itself. */
    SIGN,
    /** To sign a digest, which could be that of any message. */
    SIGN_DIGEST,
    /** To help decrypt a ciphertext, which the server does not see. */
    DECRYPT,
    /** To replace both shares. */
    REFRESH,
    /** To go on with the open exchange that has this request's ID. */
    CONTINUE
  }

  final byte[] encoded;
  private final byte[][] fields;

  private SplitRequest(byte[] encoded) throws GeneralSecurityException {
    this.encoded = encoded;
    fields = NativeSplit.core().readRequest(encoded);
  }

  /** Reads any message of a client. */
  public static SplitRequest read(byte[] message) throws GeneralSecurityException {
    // A copy, so that what is answered is what the policy saw.
    return new SplitRequest(message.clone());
  }

  /** Returns what is asked. */
  public Operation operation() {
    return Operation.values()[fields[0][0] - 1];
  }

  /** Returns what a new key is to be for. */
  public KeyShare.Purpose purpose() {
    return fields[0][1] == 0 ? null : KeyShare.Purpose.values()[fields[0][1] - 1];
  }

  /** Returns the name that the client gave the exchange, in 32 hex digits. */
  public String exchangeId() {
    return Bytes.hex(fields[1], 0, fields[1].length);
  }

  /** Returns the key whose share is needed. */
  public PublicKey publicKey() {
    return fields[2] == null ? null : new PublicEcKey(fields[2]);
  }

  /** Returns e, the value to be signed. */
  public byte[] digest() {
    return copy(3);
  }

  /** Returns the signer ID, for {@link Operation#SIGN}. */
  public byte[] signerId() {
    return copy(4);
  }

  /** Returns the message to be signed, for {@link Operation#SIGN}. */
  public byte[] message() {
    return copy(5);
  }

  private byte[] copy(int field) {
    return fields[field] == null ? null : fields[field].clone();
  }
}
