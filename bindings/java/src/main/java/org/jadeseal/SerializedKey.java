package org.jadeseal;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.security.InvalidKeyException;

/**
 * What a key is serialised as. Unlike KeyRep, it needs no installed provider to be read.
 * Users store these, so the class's name and fields must never change.
 */
final class SerializedKey implements Serializable {
  private static final long serialVersionUID = 1L;

  private final boolean isPrivate;
  private final byte[] encoded;

  SerializedKey(boolean isPrivate, byte[] encoded) {
    this.isPrivate = isPrivate;
    this.encoded = encoded;
  }

  private Object readResolve() throws InvalidObjectException {
    try {
      byte[] der = encoded == null ? Native.EMPTY : encoded;
      return isPrivate ? PrivateEcKey.decode(der) : PublicEcKey.decode(der);
    } catch (InvalidKeyException e) {
      throw new InvalidObjectException("the serialised key is invalid: " + e.getMessage());
    }
  }
}
