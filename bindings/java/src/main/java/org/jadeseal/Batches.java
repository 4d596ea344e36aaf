package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Many operations in one call, which fills the CPU's vector lanes. Results are in the order of the
 * items, and keys may lie on any mix of curves. {@link BatchVerifier} checks signatures.
 *
 * <p>A list of keys has one for each item; {@code Collections.nCopies} repeats a single one.
 */
public final class Batches {
  /** Bounds the native copies, and is enough to fill the lanes. */
  static final int PART = 256;

  private interface Work {
    byte[][] on(int start, int end) throws InvalidKeyException;
  }

  private Batches() {}

  /** Makes new pairs from the system's random source. */
  public static List<KeyPair> generate(Curve curve, int count) {
    List<KeyPair> pairs = new ArrayList<>(count);
    while (pairs.size() < count) {
      Handle[] keys = new Handle[Math.min(PART, count - pairs.size())];
      Arrays.setAll(keys, i -> new Handle());
      byte[][] points = Native.core().generateEach(curve.number(), keys.length, keys);
      for (int i = 0; i < keys.length; i++) {
        pairs.add(new PrivateEcKey(keys[i], points[i]).pair());
      }
    }
    return pairs;
  }

  /** Signs each message, or digest if the options say so. */
  public static List<byte[]> sign(
      List<? extends PrivateKey> keys, List<byte[]> data, SignatureOptions options)
      throws InvalidKeyException {
    Handle[] handles = handles(keys, Scheme.ANY, data.size());
    byte[][] rows = data.toArray(new byte[0][]);
    return inParts(rows.length, (start, end) -> Native.core().signEach(
        Arrays.copyOfRange(handles, start, end), options.id, options.flags,
        Arrays.copyOfRange(rows, start, end)));
  }

  /** Decrypts SM2 ciphertexts in any layout. One that is malformed or altered gives no value. */
  public static List<Optional<byte[]>> decrypt(
      List<? extends PrivateKey> keys, List<byte[]> ciphertexts) throws InvalidKeyException {
    Handle[] handles = handles(keys, Scheme.SM2, ciphertexts.size());
    byte[][] rows = ciphertexts.toArray(new byte[0][]);
    List<byte[]> results = inParts(rows.length, (start, end) -> Native.core().decryptEach(
        Arrays.copyOfRange(handles, start, end), Arrays.copyOfRange(rows, start, end)));
    return results.stream().map(Optional::ofNullable).collect(Collectors.toList());
  }

  /** Plain ECDH for each pair, as {@link Keys#diffieHellman} does it. */
  public static List<byte[]> diffieHellman(
      List<? extends PrivateKey> keys, List<? extends PublicKey> peers) throws InvalidKeyException {
    Handle[] handles = handles(keys, Scheme.ANY, peers.size());
    byte[][] points = PublicEcKey.points(peers);
    return inParts(points.length, (start, end) -> Native.core().diffieHellmanEach(
        Arrays.copyOfRange(handles, start, end), Arrays.copyOfRange(points, start, end)));
  }

  /** Returns the SM3 hash of each message. */
  public static List<byte[]> sm3(List<byte[]> messages) {
    byte[][] rows = messages.toArray(new byte[0][]);
    try {
      return inParts(rows.length,
          (start, end) -> Native.core().hashEach(Arrays.copyOfRange(rows, start, end)));
    } catch (InvalidKeyException e) {
      throw new AssertionError(e);
    }
  }

  /**
   * {@link Sm4#encryptGcm} for each record under one key. Short records share the vector lanes. The
   * list of AADs, or any item of it, may be null.
   */
  public static List<byte[]> encryptGcm(
      byte[] key, List<byte[]> ivs, List<byte[]> aads, List<byte[]> plaintexts)
      throws InvalidKeyException {
    return gcm(true, key, ivs, aads, plaintexts);
  }

  /** Reverses {@link #encryptGcm}. A record that is cut short or altered gives no value. */
  public static List<Optional<byte[]>> decryptGcm(
      byte[] key, List<byte[]> ivs, List<byte[]> aads, List<byte[]> ciphertexts)
      throws InvalidKeyException {
    List<byte[]> results = gcm(false, key, ivs, aads, ciphertexts);
    return results.stream().map(Optional::ofNullable).collect(Collectors.toList());
  }

  private static List<byte[]> gcm(
      boolean encrypts, byte[] key, List<byte[]> ivs, List<byte[]> aads, List<byte[]> data)
      throws InvalidKeyException {
    Sm4Setup.checkKey(key);
    byte[][] rows = data.toArray(new byte[0][]);
    byte[][] nonces = column("IVs", ivs, rows.length);
    byte[][] extras = aads == null ? new byte[rows.length][] : column("AADs", aads, rows.length);
    return inParts(rows.length, (start, end) -> Native.core().gcmEach(encrypts, key,
        Arrays.copyOfRange(nonces, start, end), Arrays.copyOfRange(extras, start, end),
        Arrays.copyOfRange(rows, start, end)));
  }

  static byte[][] column(String what, List<byte[]> items, int count) {
    byte[][] rows = items.toArray(new byte[0][]);
    if (rows.length != count) {
      throw new IllegalArgumentException(
          rows.length + " " + what + " were given for " + count + " items");
    }
    return rows;
  }

  private static Handle[] handles(List<? extends PrivateKey> keys, Scheme scheme, int count)
      throws InvalidKeyException {
    if (keys.size() != count) {
      throw new IllegalArgumentException(keys.size() + " keys were given for " + count + " items");
    }
    // Another provider's key is converted once, however often it comes.
    Map<PrivateKey, Handle> converted = new IdentityHashMap<>();
    List<Handle> handles = new ArrayList<>(count);
    for (PrivateKey key : keys) {
      if (!converted.containsKey(key)) {
        converted.put(key, scheme.privateKey(key).handle);
      }
      handles.add(converted.get(key));
    }
    return handles.toArray(new Handle[0]);
  }

  private static List<byte[]> inParts(int count, Work work) throws InvalidKeyException {
    List<byte[]> results = new ArrayList<>(count);
    for (int start = 0; start < count; start += PART) {
      Collections.addAll(results, work.on(start, Math.min(count, start + PART)));
    }
    return results;
  }
}
