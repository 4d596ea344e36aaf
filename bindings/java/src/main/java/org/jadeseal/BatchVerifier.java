package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Checks many signatures at once, eight at a time where the CPU has AVX-512 IFMA. Keys, curves and
 * IDs may be mixed, and each signature gets its own verdict. An instance serves one thread.
 */
public final class BatchVerifier {
  private static final int ROWS_PER_ITEM = 4;
  /** Bounds the native copies, and is enough to fill the lanes. */
  private static final int ROWS_PER_CALL = 256 * ROWS_PER_ITEM;

  private final List<byte[]> rows = new ArrayList<>();

  /** Starts an empty batch. */
  public BatchVerifier() {}

  /** Adds a DER signature: by SM2 with the default ID, or by ECDSA with SHA-256, as the key is. */
  public BatchVerifier add(PublicKey key, byte[] message, byte[] signature)
      throws InvalidKeyException {
    return addItem(PublicEcKey.from(key), message, signature, SM2ParameterSpec.DEFAULT_ID);
  }

  /** Adds a DER signature by SM2 under this ID. */
  public BatchVerifier add(PublicKey key, byte[] message, byte[] signature, byte[] id)
      throws InvalidKeyException {
    return addItem(Scheme.SM2.publicKey(key), message, signature, SM2ParameterSpec.checkedCopy(id));
  }

  /** Returns the verdicts in order, and empties the batch. A malformed signature is false. */
  public boolean[] verify() {
    boolean[] verdicts = new boolean[rows.size() / ROWS_PER_ITEM];
    int next = 0;
    for (int start = 0; start < rows.size(); start += ROWS_PER_CALL) {
      List<byte[]> part = rows.subList(start, Math.min(rows.size(), start + ROWS_PER_CALL));
      for (byte verdict : Native.core().verifyEach(part.toArray(new byte[0][]))) {
        verdicts[next++] = verdict == 1;
      }
    }
    rows.clear();
    return verdicts;
  }

  private BatchVerifier addItem(PublicEcKey key, byte[] message, byte[] signature, byte[] id) {
    rows.addAll(Arrays.asList(key.point, message.clone(), signature.clone(), id));
    return this;
  }
}
