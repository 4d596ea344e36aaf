package org.jadeseal;

import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SignatureException;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/** SM2 signatures, encryption and key exchange. Signatures are DER. */
public final class Sm2 {
  /** How a ciphertext's point C1, masked message C2 and check value C3 are put together. */
  public enum Layout {
    /** 04, x, y, C3, C2: the order of GB/T 32918.4, and Hutool's. */
    C1C3C2,
    /** 04, x, y, C2, C3: Bouncy Castle's default. */
    C1C2C3,
    /** The ASN.1 sequence of GB/T 35276, as OpenSSL and Kona write it. */
    DER,
    /** x, y, C3, C2: sm-crypto's default. */
    BARE_C1C3C2,
    /** x, y, C2, C3. */
    BARE_C1C2C3,
    /** 02 or 03, x, C3, C2. */
    COMPRESSED_C1C3C2,
    /** 02 or 03, x, C2, C3. */
    COMPRESSED_C1C2C3;

    /** As the run-time API counts. */
    int number() {
      return ordinal() + 1;
    }
  }

  private Sm2() {}

  /** Signs under the default ID, {@code 1234567812345678}. */
  public static byte[] sign(PrivateKey key, byte[] message) throws InvalidKeyException {
    return sign(key, message, SM2ParameterSpec.DEFAULT_ID);
  }

  /** Signs under an ID of 0 to 8,191 bytes. */
  public static byte[] sign(PrivateKey key, byte[] message, byte[] id) throws InvalidKeyException {
    UsableKey own = UsableKey.signing(Scheme.SM2, key, null);
    return own.isExternal ? own.sign(message, Objects.requireNonNull(id), 0)
        : own.signDigest(digest(own.publicKey, message, id));
  }

  /**
   * Checks a signature under the default ID.
   *
   * @throws SignatureException if the signature is not strict DER
   */
  public static boolean verify(PublicKey key, byte[] message, byte[] signature)
      throws InvalidKeyException, SignatureException {
    return verify(key, message, signature, SM2ParameterSpec.DEFAULT_ID);
  }

  /**
   * Checks a signature under an ID.
   *
   * @throws SignatureException if the signature is not strict DER
   */
  public static boolean verify(PublicKey key, byte[] message, byte[] signature, byte[] id)
      throws InvalidKeyException, SignatureException {
    PublicEcKey own = Scheme.SM2.publicKey(key);
    return own.verify(digest(own, message, id), signature);
  }

  /** Turns a DER signature into r and s in 64 bytes, as sm-crypto writes it. */
  public static byte[] signatureToRaw(byte[] der) throws SignatureException {
    return Native.core().recode(der, 0, SignatureOptions.RAW);
  }

  /** Turns r and s in 64 bytes into a DER signature. */
  public static byte[] signatureFromRaw(byte[] raw) throws SignatureException {
    return Native.core().recode(raw, SignatureOptions.RAW, 0);
  }

  /**
   * Encrypts a message.
   *
   * @throws IllegalBlockSizeException if the message is empty or over 256 MiB
   */
  public static byte[] encrypt(PublicKey key, byte[] message, Layout layout)
      throws InvalidKeyException, IllegalBlockSizeException {
    return Scheme.SM2.publicKey(key).encrypt(message, 0, message.length, layout);
  }

  /**
   * Decrypts a ciphertext in any layout, including those with a compressed C1.
   *
   * @throws BadPaddingException if it is malformed, altered or for another key
   */
  public static byte[] decrypt(PrivateKey key, byte[] ciphertext)
      throws InvalidKeyException, BadPaddingException {
    return UsableKey.decrypting(Scheme.SM2, key)
        .decrypt(ciphertext, 0, ciphertext.length, Layout.C1C3C2);
  }

  /** Returns the secret of a key exchange between this side's and the peer's long-term keys. */
  public static byte[] exchange(PrivateKey key, PublicKey peer, SM2KeyExchangeSpec spec)
      throws InvalidKeyException {
    byte[] secret = new byte[spec.getSecretLength()];
    Native.core().exchange(spec.isInitiator(), Scheme.SM2.privateKey(key).handle,
        Scheme.SM2.privateKey(spec.getEphemeralPrivateKey()).handle, spec.getId(),
        Scheme.SM2.publicKey(peer).point,
        Scheme.SM2.publicKey(spec.getOtherPartyEphemeralKey()).point, spec.getOtherPartyId(),
        secret);
    return secret;
  }

  private static byte[] digest(PublicEcKey key, byte[] message, byte[] id) {
    return Native.core().digest(key.point, Objects.requireNonNull(id), message);
  }
}
