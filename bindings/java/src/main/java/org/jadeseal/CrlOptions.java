package org.jadeseal;

import java.math.BigInteger;
import java.security.cert.CRLReason;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What a new CRL is to say. Each method returns a changed copy. */
public final class CrlOptions extends Options<CrlOptions> {
  /** An empty list that lasts 30 days from now. */
  public static final CrlOptions DEFAULTS = new CrlOptions();

  List<X509Certificate> revoked = Collections.emptyList();
  byte[] reasons = Native.EMPTY;
  List<BigInteger> serials = Collections.emptyList();
  byte[] serialReasons = Native.EMPTY;
  List<X509CRL> previous = Collections.emptyList();
  long start = UNSET;
  int days = UNSET;
  byte[] id;

  private CrlOptions() {}

  /**
   * Revokes a certificate from the CRL's first second. The reason may be null, and REMOVE_FROM_CRL
   * ends a hold.
   */
  public CrlOptions withRevoked(X509Certificate certificate, CRLReason reason) {
    return changed(copy -> {
      copy.revoked = joined(revoked, Collections.singleton(certificate));
      copy.reasons = appended(reasons, reason);
    });
  }

  /** The same by serial number. */
  public CrlOptions withRevoked(BigInteger serial, CRLReason reason) {
    if (serial.signum() < 0) {
      throw new IllegalArgumentException("a serial number is not negative");
    }
    return changed(copy -> {
      copy.serials = joined(serials, Collections.singleton(serial));
      copy.serialReasons = appended(serialReasons, reason);
    });
  }

  private static byte[] appended(byte[] codes, CRLReason reason) {
    if (reason == CRLReason.UNUSED) {
      throw new IllegalArgumentException("UNUSED is no reason");
    }
    byte[] longer = Arrays.copyOf(codes, codes.length + 1);
    // The constants are in the order of their codes.
    longer[codes.length] = (byte) (reason == null ? UNSET : reason.ordinal());
    return longer;
  }

  /** Keeps the entries of an earlier CRL of this CA, with their times and reasons. */
  public CrlOptions withPrevious(X509CRL crl) {
    return changed(copy -> copy.previous = joined(previous, Collections.singleton(crl)));
  }

  /** Sets its first second. */
  public CrlOptions withStart(Instant time) {
    return changed(copy -> copy.start = seconds(time));
  }

  /** Sets when the next is due. */
  public CrlOptions withDays(int count) {
    return changed(copy -> copy.days = positive(count, "days"));
  }

  /** Sets the ID in every SM2 signature that is made or checked. */
  public CrlOptions withId(byte[] signerId) {
    return changed(copy -> copy.id = SM2ParameterSpec.checkedCopy(signerId));
  }
}
