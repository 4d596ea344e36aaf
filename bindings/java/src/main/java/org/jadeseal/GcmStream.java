package org.jadeseal;

import java.security.InvalidKeyException;
import javax.crypto.AEADBadTagException;

/**
 * One SM4-GCM message in pieces, in constant memory. An instance serves one thread. An IV must
 * never recur under one key.
 */
public final class GcmStream implements AutoCloseable {
  private final Handle state = new Handle();
  private final int tagLength;

  GcmStream(Sm4Setup setup) {
    tagLength = setup.tagLength;
    Native.core().streamStart(
        state, setup.mode.number, setup.encrypts, setup.key, tagLength, setup.iv);
  }

  /** Starts to encrypt. The IV is usually 12 bytes, and the tag is 16. */
  public static GcmStream encrypting(byte[] key, byte[] iv) throws InvalidKeyException {
    return new GcmStream(new Sm4Setup(Sm4Mode.GCM, Padding.NONE, true, key, iv, 16));
  }

  /** Starts to decrypt. The output may be forged, so hold it back until {@link #verify} returns. */
  public static GcmStream decryptingUnverified(byte[] key, byte[] iv) throws InvalidKeyException {
    return new GcmStream(new Sm4Setup(Sm4Mode.GCM, Padding.NONE, false, key, iv, 16));
  }

  /** Takes the next additional data. All of it comes before the message's first byte. */
  public void updateAad(byte[] aad) {
    updateAad(aad, 0, aad.length);
  }

  void updateAad(byte[] aad, int offset, int length) {
    Native.core().streamAad(state, aad, offset, length);
  }

  /** Returns the next bytes, encrypted or decrypted. */
  public byte[] update(byte[] input) {
    byte[] output = new byte[input.length];
    update(input, 0, input.length, output, 0);
    return output;
  }

  /** Writes as many bytes as it reads. The two ranges may overlap. */
  public void update(byte[] input, int offset, int length, byte[] output, int outputOffset) {
    Bytes.checkRange(input, offset, length);
    Bytes.checkRange(output, outputOffset, length);
    if (Bytes.overtakes(input, offset, length, output, outputOffset)) {
      System.arraycopy(input, offset, output, outputOffset, length);
      Native.core().streamApply(state, output, outputOffset, length, output, outputOffset);
    } else {
      Native.core().streamApply(state, input, offset, length, output, outputOffset);
    }
  }

  /** Ends an encryption, and returns its tag. */
  public byte[] finish() {
    byte[] tag = new byte[tagLength];
    Native.core().streamTag(state, tag, 0);
    return tag;
  }

  /** Ends a decryption, and checks its tag. */
  public void verify(byte[] tag) throws AEADBadTagException {
    Native.core().streamVerify(state, tag);
  }

  /** Wipes the key of a message that was not ended. */
  @Override
  public void close() {
    state.clear();
  }
}
