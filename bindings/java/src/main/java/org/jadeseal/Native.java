package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.SignatureException;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/**
 * The Rust core. It keeps nothing between calls.
 *
 * <p>A <em>point</em> is a curve's ordinal, 04, x and y. A <em>key</em>, <em>signer</em> or
 * <em>state</em> is a Rust value's bytes: it must come from the method that makes that kind, and
 * must never leave this package.
 */
final class Native {
  static final byte[] EMPTY = new byte[0];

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

  /** p, a, b, the generator's x and y, and n, each in 32 bytes. */
  native byte[] curveNumbers(int curve);

  native void checkPoint(byte[] point) throws InvalidKeyException;

  /** The point in a saved key of any form. The curve applies if the form names none. */
  native byte[] readPublic(byte[] saved, int curve) throws InvalidKeyException;

  native byte[] readSpki(byte[] der) throws InvalidKeyException;

  native byte[] writePublic(byte[] point, boolean pem);

  /** The key with a number of 32 bytes. */
  native byte[] privateFromNumber(int curve, byte[] number) throws InvalidKeyException;

  /** The key in a file of any form. The password may be null. */
  native byte[] readPrivate(byte[] saved, int curve, byte[] password) throws InvalidKeyException;

  native byte[] readPkcs8(byte[] der) throws InvalidKeyException;

  native byte[] writePrivate(byte[] key, boolean pem);

  native byte[] writeEncrypted(byte[] key, byte[] password);

  native byte[] privateNumber(byte[] key);

  native byte[] publicPoint(byte[] key);

  native byte[] diffieHellman(byte[] key, byte[] peerPoint) throws InvalidKeyException;

  native byte[] signer(byte[] key);

  native byte[] sign(byte[] signer, byte[] digest);

  /** Throws only if the signature is not strict DER. */
  native boolean verify(byte[] point, byte[] digest, byte[] signature) throws SignatureException;

  /** Takes a point, message, signature and ID for each item, and gives it a 1 if it holds. */
  native byte[] verifyEach(byte[][] rows);

  native byte[] signatureToRaw(byte[] der) throws SignatureException;

  native byte[] signatureFromRaw(byte[] raw) throws SignatureException;

  /** SM2's Z. */
  native byte[] identityHash(byte[] point, byte[] id);

  native byte[] encrypt(byte[] point, byte[] message, int layout) throws IllegalBlockSizeException;

  /** Reads every layout, the likely one first. */
  native byte[] decrypt(byte[] key, byte[] ciphertext, int likely) throws BadPaddingException;

  /** Fills {@code secret}. */
  native void exchange(boolean initiator, byte[] key, byte[] ephemeralKey, byte[] id,
      byte[] peerPoint, byte[] peerEphemeralPoint, byte[] peerId, byte[] secret)
      throws InvalidKeyException;

  /** The state of HMAC, or of plain SM3 if the key is null. */
  native byte[] hashStart(byte[] hmacKey);

  native void hashUpdate(byte[] state, byte[] data, int offset, int length);

  /** The digest after {@code length} more bytes. The state does not change. */
  native byte[] hashFinish(byte[] state, byte[] data, int length);

  /** Fills {@code derived}. */
  native void pbkdf2(byte[] password, byte[] salt, int iterations, byte[] derived);

  /** The state of a message in any mode but CCM. In GCM it always encrypts. */
  native byte[] sm4Start(
      int mode, boolean encrypt, byte[] sm4Key, byte[] iv, byte[] aad, int tagLength);

  /** Works forwards in pieces, so the output must not start inside the input, past its start. */
  native void sm4Apply(
      byte[] state, byte[] input, int offset, int length, byte[] output, int outputOffset);

  native void gcmTag(byte[] state, byte[] output, int offset);

  /** Takes one or more whole blocks. */
  native int unpaddedLength(byte[] data) throws BadPaddingException;

  /** Reads all its input before it writes. */
  native void ccmSeal(byte[] sm4Key, byte[] nonce, byte[] aad, int tagLength, byte[] input,
      int offset, int length, byte[] output, int outputOffset) throws IllegalBlockSizeException;

  /** Decrypts GCM or CCM. It reads all its input first, and writes only if the tag holds. */
  native void open(boolean isCcm, byte[] sm4Key, byte[] iv, byte[] aad, int tagLength, byte[] input,
      int offset, int length, byte[] output, int outputOffset) throws AEADBadTagException;
}
