package org.jadeseal;

import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What a signed message was found to say. */
public final class SignedMessage {
  private final String contentType;
  private final byte[] content;
  private final List<X509Certificate> signers;

  SignedMessage(byte[][] rows) throws CertificateException {
    contentType = Bytes.text(rows[0]);
    content = rows[1];
    signers = Certificates.decode(Arrays.copyOfRange(rows, 2, rows.length));
  }

  /** Returns the signers, at least one. See that they bear the names that you expect. */
  public List<X509Certificate> signers() {
    return signers;
  }

  /** Returns a copy of the attached content, if there is any. */
  public Optional<byte[]> content() {
    return Optional.ofNullable(content).map(byte[]::clone);
  }

  /** Returns the content's type as an OID. It may be other than data, such as a time stamp. */
  public String contentType() {
    return contentType;
  }
}
