package org.jadeseal;

import java.security.GeneralSecurityException;

/** A certificate or message was read, and does not hold. */
public final class RejectedException extends GeneralSecurityException {
  private static final long serialVersionUID = 1L;

  private final String rule;

  RejectedException(String rule, String message) {
    super(message);
    this.rule = rule;
  }

  /**
   * Returns the rule that was broken: {@code signature}, {@code signer-id}, {@code unknown-issuer},
   * {@code not-yet-valid}, {@code expired}, {@code not-ca}, {@code path-length}, {@code key-usage},
   * {@code name-constraint}, {@code extension}, {@code revoked}, {@code revocation-unknown}, {@code
   * search-limit}, {@code content}, {@code recipient}, {@code policy}, {@code name}, {@code signer}
   * or {@code other}. More may be added.
   */
  public String rule() {
    return rule;
  }
}
