package org.jadeseal;

/** SM4's modes of operation, with the numbers that the run-time API gives them. */
enum Sm4Mode {
  ECB(1, "no IV", 0, 0, 0),
  CBC(3, "an IV of 16 bytes", 16, 16, 0),
  CTR(7, "an IV of 8 to 16 bytes", 8, 16, 0),
  CFB(5, "an IV of 16 bytes", 16, 16, 0),
  OFB(6, "an IV of 16 bytes", 16, 16, 0),
  CFB8(5, "an IV of 16 bytes", 16, 16, 0),
  OFB8(6, "an IV of 16 bytes", 16, 16, 0),
  GCM(10, "an IV of at least 1 byte", 1, Integer.MAX_VALUE, 16),
  CCM(11, "a nonce of 7 to 13 bytes", 7, 13, 8);

  final int number;
  /** Bouncy Castle's, in bytes, for when the parameters give none. */
  final int defaultTagLength;
  private final String ivRule;
  private final int shortestIv;
  private final int longestIv;

  Sm4Mode(int number, String ivRule, int shortestIv, int longestIv, int defaultTagLength) {
    this.number = number;
    this.ivRule = ivRule;
    this.shortestIv = shortestIv;
    this.longestIv = longestIv;
    this.defaultTagLength = defaultTagLength;
  }

  boolean isAuthenticated() {
    return defaultTagLength > 0;
  }

  boolean isBytewise() {
    return this == CFB8 || this == OFB8;
  }

  int defaultIvLength() {
    return isAuthenticated() ? 12 : longestIv;
  }

  /** Refuses now what the core would refuse only when the message comes. */
  void checkLengths(int iv, int tag) {
    if (iv < shortestIv || iv > longestIv) {
      throw new IllegalArgumentException(this + " takes " + ivRule + ", not " + iv + " bytes");
    }
    if (this == GCM && (tag < 12 || tag > 16)) {
      throw new IllegalArgumentException("a GCM tag is 12 to 16 bytes, not " + tag);
    }
    if (this == CCM && (tag < 4 || tag > 16 || tag % 2 != 0)) {
      throw new IllegalArgumentException("a CCM tag is an even 4 to 16 bytes, not " + tag);
    }
  }
}
