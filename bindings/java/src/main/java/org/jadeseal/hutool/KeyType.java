package org.jadeseal.hutool;

/** Which key an operation uses. Hutool's enum of this name is accepted too. */
public enum KeyType {
  /** For encrypting. */
  PublicKey,
  /** For decrypting. */
  PrivateKey
}
