package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.SignatureException;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/**
 * The Rust core's keys, signatures, hashes and ciphers.
 *
 * <p>A <em>point</em> is a curve's number, 04, x and y, and is checked at each use. A <em>table
 * </em> is null or holds the same key prepared. Other numbers are those that the run-time API gives
 * its options. An ID, password or AAD may be null for none. A method that makes a private key puts
 * it in an empty handle and fills in its point.
 */
final class Native {
  static final byte[] EMPTY = new byte[0];
  static final int PEM = 1;
  static final int DER = 2;
  static final int RAW = 3;

  private static volatile Native loaded;

  private Native() {}

  /** Loads the library at first use. Unlike a static initialiser, it says why on every failure. */
  static Native core() {
    Native core = loaded;
    return core != null ? core : load();
  }

  private static synchronized Native load() {
    if (loaded == null) {
      NativeLibrary.load();
      Native core = new Native();
      core.backend();
      loaded = core;
    }
    return loaded;
  }

  /** The back end's name, or a ProviderException if JADESEAL_BACKEND cannot be obeyed. */
  native byte[] backend();

  /** Only for {@link Handle}, as are the next two. */
  native long allocate();

  native void clear(Handle handle);

  native void free(long address);

  native void checkSize(int limit, long size);

  /** p, a, b, the generator's x and y, and n, each in 32 bytes. */
  native byte[] curveNumbers(int curve);

  /** Takes 65, 64 or 33 bytes. */
  native byte[] decodePoint(int curve, byte[] encoded) throws InvalidKeyException;

  /** The point in a saved public key or certificate. The curve applies if the form names none. */
  native byte[] readPublic(byte[] saved, int curve) throws InvalidKeyException;

  /** The same, but a private key serves too. */
  native byte[] readAnyAsPublic(byte[] saved, int curve) throws InvalidKeyException;

  native byte[] readSpki(byte[] der) throws InvalidKeyException;

  native byte[] writePublic(byte[] point, int format);

  native void prepare(byte[] point, Handle table);

  native void privateFromNumber(int curve, byte[] number, Handle key, byte[] point)
      throws InvalidKeyException;

  native void readPrivate(byte[] saved, int curve, byte[] password, Handle key, byte[] point)
      throws InvalidKeyException;

  native void readPkcs8(byte[] der, Handle key, byte[] point) throws InvalidKeyException;

  native byte[] writePrivate(Handle key, int format);

  /** Zero iterations are the default count. */
  native byte[] writeEncrypted(Handle key, int format, byte[] password, int cipher, int iterations);

  native byte[] diffieHellman(Handle key, byte[] peer, Handle table) throws InvalidKeyException;

  /** SM2's Z. */
  native byte[] identityHash(byte[] point, byte[] id);

  /** The value that is signed for a message. */
  native byte[] digest(byte[] point, byte[] id, byte[] message);

  /** The flags are those of {@link SignatureOptions}. */
  native byte[] sign(Handle key, byte[] id, int flags, byte[] data, int length);

  /** Throws only if the signature or digest is malformed. */
  native boolean verify(byte[] point, Handle table, byte[] id, int flags, byte[] data,
      byte[] signature) throws SignatureException;

  native byte[] recode(byte[] signature, int fromFlags, int toFlags) throws SignatureException;

  /** Returns the points. */
  native byte[][] generateEach(int curve, int count, Handle[] keys);

  native byte[][] signEach(Handle[] keys, byte[] id, int flags, byte[][] data);

  /** Gives each item a 1 if it holds. */
  native byte[] verifyEach(byte[][] points, Handle[] tables, byte[][] ids, int flags,
      byte[][] data, byte[][] signatures);

  /** Gives null for an item that does not decrypt. */
  native byte[][] decryptEach(Handle[] keys, byte[][] ciphertexts);

  native byte[][] diffieHellmanEach(Handle[] keys, byte[][] peers) throws InvalidKeyException;

  native byte[][] hashEach(byte[][] messages);

  /** Gives null for an item that does not decrypt. */
  native byte[][] gcmEach(boolean encrypts, byte[] key, byte[][] ivs, byte[][] aads, byte[][] data);

  native byte[] encrypt(byte[] point, Handle table, byte[] message, int offset, int length,
      int layout) throws IllegalBlockSizeException;

  /** Reads every layout, the likely one first. */
  native byte[] decrypt(Handle key, byte[] ciphertext, int offset, int length, int likely)
      throws BadPaddingException;

  /** Fills {@code secret}. */
  native void exchange(boolean initiator, Handle key, Handle ephemeralKey, byte[] id,
      byte[] peerPoint, byte[] peerEphemeralPoint, byte[] peerId, byte[] secret)
      throws InvalidKeyException;

  native void hashOnce(int kind, byte[] key, byte[] data, int length, byte[] output);

  native void hashStart(Handle state, int kind, byte[] key);

  native void hashCopy(Handle from, Handle to);

  native void hashUpdate(Handle state, byte[] data, int offset, int length);

  /** Writes the result after {@code length} more bytes, and starts the next message. */
  native void hashFinish(Handle state, byte[] data, int length, byte[] output);

  /** Fills {@code derived}. */
  native void pbkdf2(byte[] password, byte[] salt, int iterations, byte[] derived);

  /** Works forwards in pieces, so the output must not start inside the input, past its start. */
  native void sm4Once(int mode, boolean bytewise, boolean encrypts, byte[] sm4Key, byte[] iv,
      byte[] input, int offset, int length, byte[] output, int outputOffset);

  native void sm4Start(
      Handle state, int mode, boolean bytewise, boolean encrypts, byte[] sm4Key, byte[] iv);

  /** Like {@link #sm4Once}. Unless it advances, the state stays as it was. */
  native void sm4Apply(Handle state, boolean advance, byte[] input, int offset, int length,
      byte[] output, int outputOffset);

  native byte[] sm4Whole(int mode, boolean encrypts, byte[] sm4Key, byte[] iv, byte[] data)
      throws GeneralSecurityException;

  /** Takes one or more whole blocks. */
  native int unpaddedLength(byte[] data) throws BadPaddingException;

  native byte[] wrap(byte[] sm4Key, byte[] iv, byte[] data, int offset, int length)
      throws IllegalBlockSizeException;

  native byte[] unwrap(byte[] sm4Key, byte[] iv, byte[] data, int offset, int length)
      throws BadPaddingException;

  native void aeadExpand(Handle expanded, int mode, byte[] sm4Key, int tagLength);

  /** Reads all its input before it writes. If {@code expanded} is null, it expands the key. */
  native void aeadSeal(Handle expanded, int mode, byte[] sm4Key, int tagLength, byte[] iv,
      int ivLength, byte[] aad, byte[] input, int offset, int length, byte[] output,
      int outputOffset) throws IllegalBlockSizeException;

  /** Like {@link #aeadSeal}, and writes only if the tag holds. */
  native void aeadOpen(Handle expanded, int mode, byte[] sm4Key, int tagLength, byte[] iv,
      int ivLength, byte[] aad, byte[] input, int offset, int length, byte[] output,
      int outputOffset) throws AEADBadTagException;

  native void streamStart(
      Handle state, int mode, boolean encrypts, byte[] sm4Key, int tagLength, byte[] iv);

  native void streamAad(Handle state, byte[] aad, int offset, int length);

  /** Like {@link #sm4Once}. */
  native void streamApply(
      Handle state, byte[] input, int offset, int length, byte[] output, int outputOffset);

  native void streamTag(Handle state, byte[] output, int offset);

  native void streamVerify(Handle state, byte[] tag) throws AEADBadTagException;
}
