package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Checks many signatures at once, eight at a time where the CPU has AVX-512 IFMA. Keys, curves and
 * IDs may be mixed, and each signature gets its own verdict. An instance serves one thread.
 */
public final class BatchVerifier {
  private final SignatureOptions options;
  private final List<Item> items = new ArrayList<>();

  private static final class Item {
    private final PublicEcKey key;
    private final byte[] data;
    private final byte[] signature;
    private final byte[] id;

    Item(PublicEcKey key, byte[] data, byte[] signature, byte[] id) {
      this.key = key;
      this.data = data.clone();
      this.signature = signature.clone();
      this.id = id;
    }
  }

  /** Starts an empty batch of messages and DER signatures. */
  public BatchVerifier() {
    this(SignatureOptions.DEFAULTS);
  }

  /** Starts an empty batch under these options. */
  public BatchVerifier(SignatureOptions options) {
    this.options = Objects.requireNonNull(options);
  }

  /** Adds a signature: by SM2 with the batch's ID, or by ECDSA with SHA-256, as the key is. */
  public BatchVerifier add(PublicKey key, byte[] message, byte[] signature)
      throws InvalidKeyException {
    items.add(new Item(PublicEcKey.from(key), message, signature, options.id));
    return this;
  }

  /** Adds a signature by SM2 under this ID. */
  public BatchVerifier add(PublicKey key, byte[] message, byte[] signature, byte[] id)
      throws InvalidKeyException {
    byte[] copy = SM2ParameterSpec.checkedCopy(id);
    items.add(new Item(Scheme.SM2.publicKey(key), message, signature, copy));
    return this;
  }

  /** Returns the verdicts in order, and empties the batch. A malformed signature is false. */
  public boolean[] verify() {
    boolean[] verdicts = new boolean[items.size()];
    for (int start = 0; start < verdicts.length; start += Batches.PART) {
      byte[] part = judge(items.subList(start, Math.min(verdicts.length, start + Batches.PART)));
      for (int i = 0; i < part.length; i++) {
        verdicts[start + i] = part[i] == 1;
      }
    }
    items.clear();
    return verdicts;
  }

  private byte[] judge(List<Item> part) {
    return Native.core().verifyEach(Bytes.rows(part, item -> item.key.point),
        part.stream().map(item -> item.key.table).toArray(Handle[]::new),
        Bytes.rows(part, item -> item.id), options.flags, Bytes.rows(part, item -> item.data),
        Bytes.rows(part, item -> item.signature));
  }
}
