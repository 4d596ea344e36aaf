package org.jadeseal;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Instant;

/** A checked time stamp (RFC 3161). Sending the request to an authority is left to the caller. */
public final class TimeStamp {
  private final byte[][] rows;
  private final X509Certificate authority;

  private TimeStamp(byte[][] rows) throws CertificateException {
    this.rows = rows;
    authority = EcCertificate.of(rows[3]);
  }

  /** Makes a request in DER, with a random nonce. */
  public static byte[] request(InputStream content, TimeStampOptions options)
      throws GeneralSecurityException, IOException {
    return NativePki.core().requestStamp(content, options.hash, options.policy);
  }

  /**
   * Checks that a trusted authority stamped this content. It takes a response or the token in one.
   * Unless the request is null, the stamp must answer it, and so is no replay.
   */
  public static TimeStamp verify(byte[] response, InputStream content, byte[] request, Trust trust)
      throws GeneralSecurityException, IOException {
    return new TimeStamp(trust.<byte[][], IOException>lend(
        handle -> NativePki.core().verifyStamp(response, content, request, handle)));
  }

  /** Returns the second that it vouches for. */
  public Instant time() {
    return Instant.ofEpochSecond(ByteBuffer.wrap(rows[0]).getLong());
  }

  /** Returns its serial number. */
  public BigInteger serial() {
    return new BigInteger(1, rows[1]);
  }

  /** Returns the authority's policy, as an OID. */
  public String policy() {
    return Bytes.text(rows[2]);
  }

  /** Returns the certificate of whoever made it. */
  public X509Certificate authority() {
    return authority;
  }
}
