package org.jadeseal;

import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;

/**
 * One side's view of one SM2 key exchange, without the optional confirmation hashes. Use a new
 * ephemeral key for each exchange. Bouncy Castle's class of this name is accepted too.
 */
public final class SM2KeyExchangeSpec implements AlgorithmParameterSpec {
  private final boolean initiator;
  private final PrivateKey ephemeralPrivateKey;
  private final PublicKey otherPartyEphemeralKey;
  private final byte[] id;
  private final byte[] otherPartyId;
  private final int secretLength;

  /** Describes an exchange that yields 16 bytes. */
  public SM2KeyExchangeSpec(boolean initiator, PrivateKey ephemeralPrivateKey,
      PublicKey otherPartyEphemeralKey, byte[] id, byte[] otherPartyId) {
    this(initiator, ephemeralPrivateKey, otherPartyEphemeralKey, id, otherPartyId, 16);
  }

  /** Describes an exchange that yields {@code secretLength} bytes. */
  public SM2KeyExchangeSpec(boolean initiator, PrivateKey ephemeralPrivateKey,
      PublicKey otherPartyEphemeralKey, byte[] id, byte[] otherPartyId, int secretLength) {
    if (secretLength < 1) {
      throw new IllegalArgumentException("the secret's length must be at least one byte");
    }
    this.initiator = initiator;
    this.ephemeralPrivateKey = Objects.requireNonNull(ephemeralPrivateKey);
    this.otherPartyEphemeralKey = Objects.requireNonNull(otherPartyEphemeralKey);
    this.id = SM2ParameterSpec.checkedCopy(id);
    this.otherPartyId = SM2ParameterSpec.checkedCopy(otherPartyId);
    this.secretLength = secretLength;
  }

  /** Returns whether this side is A in the standard, the one that speaks first. */
  public boolean isInitiator() {
    return initiator;
  }

  /** Returns this side's ephemeral key. */
  public PrivateKey getEphemeralPrivateKey() {
    return ephemeralPrivateKey;
  }

  /** Returns the ephemeral key that the other side sent. */
  public PublicKey getOtherPartyEphemeralKey() {
    return otherPartyEphemeralKey;
  }

  /** Returns a copy of this side's ID. */
  public byte[] getId() {
    return id.clone();
  }

  /** Returns a copy of the other side's ID. */
  public byte[] getOtherPartyId() {
    return otherPartyId.clone();
  }

  /** Returns the length of the shared secret in bytes. */
  public int getSecretLength() {
    return secretLength;
  }
}
