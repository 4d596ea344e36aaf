package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.Arrays;

/**
 * What verifies SM9 signatures from, or encrypts to, every user of one key centre. It builds tables
 * as it is used, so keep it and share it between threads.
 */
public final class Sm9MasterPublicKey {
  final Handle handle = new Handle();

  Sm9MasterPublicKey() {}

  /** Reads any format in binary, PEM, hex or base64, and refuses private keys. */
  public static Sm9MasterPublicKey read(byte[] saved) throws InvalidKeyException {
    Sm9MasterPublicKey key = new Sm9MasterPublicKey();
    NativeSm9.core().readPublic(key.handle, saved);
    return key;
  }

  /** Writes the key. */
  public byte[] export(Sm9.KeyFormat format) {
    return NativeSm9.core().writePublic(handle, Sm9.number(format));
  }

  /** Returns what it, its master key and its users' keys are for. */
  public Sm9.Role role() {
    return Sm9.Role.values()[NativeSm9.core().role(handle) - 1];
  }

  /** Tells whether this identity made the signature, which is DER. */
  public boolean verify(Sm9.Identity signer, byte[] message, byte[] signature)
      throws GeneralSecurityException {
    return verify(signer, message, signature, Sm9.SignatureFormat.DER);
  }

  /** Tells whether this identity made the signature. A malformed one is a SignatureException. */
  public boolean verify(Sm9.Identity signer, byte[] message, byte[] signature,
      Sm9.SignatureFormat format) throws GeneralSecurityException {
    return NativeSm9.core().verify(
        handle, signer.name, signer.hid, message, signature, Sm9.number(format));
  }

  /** Encrypts 1 byte to 256 MiB to an identity, with XOR and in DER. */
  public byte[] encrypt(Sm9.Identity to, byte[] message) throws GeneralSecurityException {
    return encrypt(to, message, Sm9.Cipher.XOR, Sm9.Layout.DER);
  }

  /** Encrypts 1 byte to 256 MiB to an identity. */
  public byte[] encrypt(Sm9.Identity to, byte[] message, Sm9.Cipher cipher, Sm9.Layout layout)
      throws GeneralSecurityException {
    return NativeSm9.core().encrypt(
        handle, to.name, to.hid, message, Sm9.number(cipher), Sm9.number(layout));
  }

  /** Makes a key of this many bytes, and the point from which that identity recovers it. */
  public Sm9.Shared encapsulate(Sm9.Identity to, int length) throws GeneralSecurityException {
    return new Sm9.Shared(NativeSm9.core().encapsulate(handle, to.name, to.hid, length));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Sm9MasterPublicKey
        && Arrays.equals(point(), ((Sm9MasterPublicKey) other).point());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(point());
  }

  private byte[] point() {
    return export(Sm9.KeyFormat.RAW);
  }
}
