package org.jadeseal;

import java.util.Arrays;
import java.util.Locale;
import javax.crypto.BadPaddingException;
import javax.crypto.NoSuchPaddingException;

/** How a message is filled to whole blocks of 16 bytes. */
enum Padding {
  NONE,
  PKCS7,
  /** As in Bouncy Castle: 1 to 16 zeros. Removing them also removes the last block's own. */
  ZEROS;

  static Padding named(String name) throws NoSuchPaddingException {
    switch (name.toUpperCase(Locale.ROOT)) {
      case "NOPADDING":
        return NONE;
      case "PKCS5PADDING":
      case "PKCS7PADDING":
        return PKCS7;
      case "ZEROBYTEPADDING":
        return ZEROS;
      default:
        throw new NoSuchPaddingException(
            "SM4 takes NoPadding, PKCS5Padding, PKCS7Padding or ZeroBytePadding");
    }
  }

  void fill(byte[] data, int start, int end) {
    Arrays.fill(data, start, end, (byte) (this == PKCS7 ? end - start : 0));
  }

  /** Takes one or more whole blocks, and branches on none of their bytes. */
  int unpaddedLength(byte[] data) throws BadPaddingException {
    if (this == PKCS7) {
      return Native.core().unpaddedLength(data);
    }
    int zeros = 0;
    int seen = 0;
    for (int back = 1; back <= 16; back++) {
      seen |= data[data.length - back] & 0xff;
      zeros += seen - 1 >>> 31;
    }
    return data.length - zeros;
  }
}
