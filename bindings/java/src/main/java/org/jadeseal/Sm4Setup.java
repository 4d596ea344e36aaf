package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.IllegalBlockSizeException;

/** Everything that is fixed before a message starts, checked. It does not copy its arrays. */
final class Sm4Setup {
  final Sm4Mode mode;
  final Padding padding;
  final boolean encrypts;
  final byte[] key;
  final byte[] iv;
  final int tagLength;
  /** Null until the key serves a second message with a tag, since one alone does not repay it. */
  private Handle expanded;
  private boolean keyUsed;

  Sm4Setup(Sm4Mode mode, Padding padding, boolean encrypts, byte[] key, byte[] iv, int tagLength)
      throws InvalidKeyException {
    this.mode = mode;
    this.padding = padding;
    this.encrypts = encrypts;
    this.key = checkKey(key);
    this.iv = Bytes.orEmpty(iv);
    this.tagLength = tagLength;
    mode.checkLengths(this.iv.length, tagLength);
  }

  static byte[] checkKey(byte[] key) throws InvalidKeyException {
    if (key.length != 16) {
      throw new InvalidKeyException("an SM4 key is 16 bytes, not " + key.length);
    }
    return key;
  }

  /** A counter from zero follows an IV of 8 to 15 bytes. */
  static byte[] counterBlock(byte[] iv) {
    return iv != null && iv.length >= 8 && iv.length < 16 ? Arrays.copyOf(iv, 16) : iv;
  }

  /** Takes over the expanded key of the same cipher's last setup, if it is the same key. */
  void follow(Sm4Setup last) {
    if (last != null && last.keyUsed && last.tagLength == tagLength
        && MessageDigest.isEqual(last.key, key)) {
      expanded = last.expanded;
      keyUsed = true;
    }
  }

  Sm4Message start() {
    if (!mode.isAuthenticated()) {
      return new UnauthenticatedMessage(this);
    }
    return mode == Sm4Mode.GCM && encrypts ? new GcmEncryption(this) : new BufferedMessage(this);
  }

  void seal(byte[] aad, byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws IllegalBlockSizeException {
    Native.core().aeadSeal(expanded(), mode.number, key, tagLength, iv, iv.length, aad,
        input, offset, length, output, outputOffset);
  }

  void open(byte[] aad, byte[] input, int offset, int length, byte[] output, int outputOffset)
      throws AEADBadTagException {
    Native.core().aeadOpen(expanded(), mode.number, key, tagLength, iv, iv.length, aad,
        input, offset, length, output, outputOffset);
  }

  private Handle expanded() {
    if (keyUsed && expanded == null) {
      Handle made = new Handle();
      Native.core().aeadExpand(made, mode.number, key, tagLength);
      expanded = made;
    }
    keyUsed = true;
    return expanded;
  }
}
