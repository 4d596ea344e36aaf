package org.jadeseal;

/**
 * How {@link Signatures} and batches sign and verify. Each method returns a changed copy. The key's
 * curve picks SM2 with SM3, or ECDSA with SHA-256.
 */
public final class SignatureOptions extends Options<SignatureOptions> {
  /** A message, DER, the default signer ID and a hedged nonce. */
  public static final SignatureOptions DEFAULTS = new SignatureOptions();

  static final int RAW = 1;
  static final int PREHASHED = 2;
  private static final int DETERMINISTIC = 4;
  private static final int LOW_S = 8;

  byte[] id;
  int flags;

  private SignatureOptions() {}

  /** Sets the SM2 signer ID, of 0 to 8,191 bytes. */
  public SignatureOptions withId(byte[] signerId) {
    return changed(copy -> copy.id = SM2ParameterSpec.checkedCopy(signerId));
  }

  /** Chooses r and s in 64 bytes in place of DER. */
  public SignatureOptions withRaw(boolean on) {
    return flag(RAW, on);
  }

  /** Takes the data as a digest: 32 bytes, or any number but zero in single ECDSA calls. */
  public SignatureOptions withPrehashed(boolean on) {
    return flag(PREHASHED, on);
  }

  /** Derives the nonce by RFC 6979, from the key and digest alone. Batches refuse this. */
  public SignatureOptions withDeterministic(boolean on) {
    return flag(DETERMINISTIC, on);
  }

  /** Makes and accepts only an ECDSA s of at most n / 2, as Bitcoin and Ethereum require. */
  public SignatureOptions withLowS(boolean on) {
    return flag(LOW_S, on);
  }

  boolean isPrehashed() {
    return (flags & PREHASHED) != 0;
  }

  private SignatureOptions flag(int bit, boolean on) {
    return changed(copy -> copy.flags = on ? flags | bit : flags & ~bit);
  }
}
