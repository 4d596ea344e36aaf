package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * The values and options of SM9, in which a name is the public key. Start from {@link
 * Sm9MasterKey}, {@link Sm9MasterPublicKey} or {@link Sm9UserKey}.
 */
public final class Sm9 {
  /** What a master key, and every key that comes from it, is for. */
  public enum Role {
    /** Signatures. */
    SIGN,
    /** Encryption, key encapsulation and key exchange. */
    ENCRYPT
  }

  /** How a key is written. */
  public enum KeyFormat {
    /** PKCS#8, or GmSSL's form of a master public key, as text. */
    PEM,
    /** The same in binary. */
    DER,
    /** The number in 32 bytes, or the point in 65 or 129. */
    RAW,
    /** The number or point alone, as the INTEGER or BIT STRING of GB/T 41389. */
    ASN1
  }

  /** How a signature is written. */
  public enum SignatureFormat {
    /** The 104 bytes of GB/T 41389. */
    DER,
    /** h, 04, x and y, in 97 bytes. */
    RAW
  }

  /** How a message is encrypted with the derived key. */
  public enum Cipher {
    /** With a key stream as long as the message. */
    XOR,
    /** SM4 in ECB with PKCS#7 padding. It shows equal blocks. */
    SM4_ECB,
    /** SM4 in CBC with PKCS#7 padding, after a random IV. */
    SM4_CBC,
    /** SM4 in OFB, after a random IV. */
    SM4_OFB,
    /** SM4 in CFB, after a random IV. */
    SM4_CFB
  }

  /** How a ciphertext is written. Decryption reads them all. */
  public enum Layout {
    /** SM9Cipher of GB/T 41389, which names its cipher. */
    DER,
    /** C1 in 64 bytes, C3 and C2. */
    RAW,
    /** DER with HMAC-SM3 for C3, as GmSSL has it. */
    GMSSL
  }

  /** A user's name, compared exactly. */
  public static final class Identity {
    final byte[] name;
    final int hid;

    private Identity(byte[] name, int hid) {
      this.name = name;
      this.hid = hid;
    }

    /** Takes 1 to 8,191 bytes, or throws IllegalArgumentException. */
    public static Identity of(byte[] name) {
      byte[] copy = name.clone();
      NativeSm9.core().checkName(copy);
      return new Identity(copy, -1);
    }

    /** Takes the text in UTF-8. */
    public static Identity of(String name) {
      // Replacing a lone surrogate would make different names equal.
      if (!UTF_8.newEncoder().canEncode(name)) {
        throw new IllegalArgumentException("the identity is not valid Unicode");
      }
      return of(name.getBytes(UTF_8));
    }

    /** Replaces the byte that is hashed with it: otherwise 1 for signing, and 3 for the rest. */
    public Identity withHid(byte hid) {
      return new Identity(name, Byte.toUnsignedInt(hid));
    }
  }

  /** A key that was encapsulated or agreed, and what to send to the other side. */
  public static final class Shared {
    private final byte[][] rows;

    Shared(byte[][] rows) {
      this.rows = rows;
    }

    /** Returns the key itself and not a copy, so that it can be wiped. */
    public byte[] key() {
      return rows[0];
    }

    /** Returns the point of an encapsulation, or the confirmation of an exchange. */
    public byte[] message() {
      return rows[1].clone();
    }
  }

  private Sm9() {}

  /** As the run-time API counts. */
  static int number(Enum<?> option) {
    return option.ordinal() + 1;
  }

  static int numberOrNone(Enum<?> option) {
    return option == null ? 0 : number(option);
  }
}
