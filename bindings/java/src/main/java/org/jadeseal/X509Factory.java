package org.jadeseal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.security.cert.CRL;
import java.security.cert.CRLException;
import java.security.cert.CertPath;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactorySpi;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;

/** CertificateFactory {@code X.509}. It reads every form that {@link Certificates} does. */
final class X509Factory extends CertificateFactorySpi {
  @Override
  public Certificate engineGenerateCertificate(InputStream in) throws CertificateException {
    try {
      return Certificates.readAll(next(in, "-----END CERTIFICATE-----")).get(0);
    } catch (IOException e) {
      throw new CertificateException(e.getMessage(), e);
    }
  }

  @Override
  public Collection<? extends Certificate> engineGenerateCertificates(InputStream in)
      throws CertificateException {
    byte[] saved = rest(in, CertificateException::new);
    return saved.length == 0 ? new ArrayList<>() : new ArrayList<>(Certificates.readAll(saved));
  }

  @Override
  public CRL engineGenerateCRL(InputStream in) throws CRLException {
    try {
      return Certificates.readCrls(next(in, "-----END X509 CRL-----")).get(0);
    } catch (IOException e) {
      throw new CRLException(e.getMessage(), e);
    }
  }

  @Override
  public Collection<? extends CRL> engineGenerateCRLs(InputStream in) throws CRLException {
    byte[] saved = rest(in, CRLException::new);
    return saved.length == 0 ? new ArrayList<>() : new ArrayList<>(Certificates.readCrls(saved));
  }

  @Override
  public CertPath engineGenerateCertPath(InputStream in) throws CertificateException {
    return engineGenerateCertPath(in, X509Path.ENCODINGS.get(0));
  }

  @Override
  public CertPath engineGenerateCertPath(InputStream in, String encoding)
      throws CertificateException {
    return X509Path.decode(rest(in, CertificateException::new), encoding);
  }

  @Override
  public CertPath engineGenerateCertPath(List<? extends Certificate> certificates)
      throws CertificateException {
    if (!certificates.stream().allMatch(X509Certificate.class::isInstance)) {
      throw new CertificateException("a path takes only X.509 certificates");
    }
    return new X509Path(certificates);
  }

  @Override
  public Iterator<String> engineGetCertPathEncodings() {
    return X509Path.ENCODINGS.iterator();
  }

  private static <E extends Exception> byte[] rest(
      InputStream in, BiFunction<String, Throwable, E> refusal) throws E {
    try {
      return Limit.FILE.readAll(in);
    } catch (IOException e) {
      throw refusal.apply(e.getMessage(), e);
    }
  }

  /**
   * Reads one DER value, or text up to the end of a PEM block's last line, and not a byte more:
   * callers read one object after another from the same stream.
   */
  private static byte[] next(InputStream in, String lastLine) throws IOException {
    StringBuilder read = new StringBuilder();
    int lineStart = 0;
    for (int value = in.read(); value >= 0; value = in.read()) {
      read.append((char) value);
      if (isDerHeader(read)) {
        return derValue(read, in);
      }
      if (read.length() % 4096 == 1) {
        Limit.FILE.check(read.length(), IOException::new);
      }
      if (value == '\n') {
        if (read.indexOf(lastLine, lineStart) >= 0) {
          break;
        }
        lineStart = read.length();
      }
    }
    return read.toString().getBytes(ISO_8859_1);
  }

  /** Whether this is the tag of a SEQUENCE and a length of 1 to 4 bytes, which no text is. */
  private static boolean isDerHeader(CharSequence read) {
    int count = read.length() - 2;
    return count >= 1 && count <= 4
        && read.charAt(0) == Der.SEQUENCE && read.charAt(1) == 0x80 + count;
  }

  private static byte[] derValue(CharSequence header, InputStream in) throws IOException {
    long length = header.chars().skip(2).asLongStream().reduce(0, (high, low) -> high << 8 | low);
    Limit.FILE.check(length, IOException::new);
    byte[] der =
        Arrays.copyOf(header.toString().getBytes(ISO_8859_1), header.length() + (int) length);
    try {
      new DataInputStream(in).readFully(der, header.length(), (int) length);
    } catch (EOFException e) {
      throw new IOException("a DER value is cut short", e);
    }
    return der;
  }
}
