package org.jadeseal;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;

/**
 * The stream cipher ZUC (GB/T 33133) and its MAC, on whole messages. The provider has them for
 * messages in pieces.
 *
 * <p>A key and an IV of 16 bytes each choose ZUC-128. A key of 32 and an IV of 23 or 25 choose
 * ZUC-256. They must never serve two messages. A wrong length is an IllegalArgumentException.
 */
public final class Zuc {
  private Zuc() {}

  /** The IV that makes ZUC-128's cipher 128-EEA3. The direction is 0 for uplink, else 1. */
  public static byte[] eea3Iv(int count, int bearer, int direction) {
    return NativeZuc.core().iv(false, count, bearer, direction);
  }

  /** The IV that makes ZUC-128's MAC 128-EIA3. */
  public static byte[] eia3Iv(int count, int bearer, int direction) {
    return NativeZuc.core().iv(true, count, bearer, direction);
  }

  /** Encrypts or decrypts a message. Nothing detects a change. */
  public static byte[] apply(byte[] key, byte[] iv, byte[] data) {
    return apply(key, iv, data, 8L * data.length);
  }

  /** The same for a message that ends inside its last byte, whose other bits are cleared. */
  public static byte[] apply(byte[] key, byte[] iv, byte[] data, long bits) {
    return NativeZuc.core().apply(key, iv, data, bits);
  }

  /** Returns a message's tag of 4 bytes, or with ZUC-256 of 4, 8 or 16. */
  public static byte[] mac(byte[] key, byte[] iv, int tagLength, byte[] message) {
    return mac(key, iv, tagLength, message, 8L * message.length);
  }

  /** The same for a message that ends inside its last byte. */
  public static byte[] mac(byte[] key, byte[] iv, int tagLength, byte[] message, long bits) {
    return NativeZuc.core().mac(key, iv, tagLength, message, bits);
  }

  /** Tells, in constant time, whether this is the message's tag of that length. */
  public static boolean verify(byte[] key, byte[] iv, int tagLength, byte[] message, byte[] tag) {
    return MessageDigest.isEqual(mac(key, iv, tagLength, message), tag);
  }

  /**
   * Encrypts or decrypts each packet, up to 16 at a time. {@code Collections.nCopies} repeats a
   * single key.
   */
  public static List<byte[]> applyEach(List<byte[]> keys, List<byte[]> ivs, List<byte[]> packets) {
    int count = packets.size();
    return Arrays.asList(NativeZuc.core().applyEach(Batches.column("keys", keys, count),
        Batches.column("IVs", ivs, count), Batches.column("packets", packets, count)));
  }

  /** Returns each message's tag, likewise. Compare them with {@code MessageDigest.isEqual}. */
  public static List<byte[]> macEach(
      List<byte[]> keys, List<byte[]> ivs, int tagLength, List<byte[]> messages) {
    int count = messages.size();
    return Arrays.asList(NativeZuc.core().macEach(Batches.column("keys", keys, count),
        Batches.column("IVs", ivs, count), Batches.column("messages", messages, count), tagLength));
  }
}
