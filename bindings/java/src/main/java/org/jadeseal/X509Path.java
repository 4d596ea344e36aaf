package org.jadeseal;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.security.cert.CertPath;
import java.security.cert.Certificate;
import java.security.cert.CertificateEncodingException;
import java.security.cert.CertificateException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

/** A certification path, from its target upwards. The JDK's cannot encode SM2 certificates. */
final class X509Path extends CertPath {
  static final List<String> ENCODINGS =
      Collections.unmodifiableList(Arrays.asList("PkiPath", "PKCS7"));

  private static final long serialVersionUID = 1L;
  private static final byte[] DATA = Der.oid("2a864886f70d010701");
  private static final byte[] SIGNED_DATA = Der.oid("2a864886f70d010702");

  private final transient Certificate[] certificates;

  X509Path(List<? extends Certificate> certificates) {
    super("X.509");
    this.certificates = certificates.toArray(new Certificate[0]);
  }

  static X509Path decode(byte[] encoded, String encoding) throws CertificateException {
    if (isPkcs7(encoding)) {
      return new X509Path(Certificates.readAll(encoded));
    }
    List<Certificate> path = new ArrayList<>();
    try {
      for (Der certificate : Der.first(encoded).children()) {
        path.add(0, Certificates.read(certificate.encoded()));
      }
    } catch (IOException e) {
      throw new CertificateException("the bytes are not a PkiPath: " + e.getMessage(), e);
    }
    return new X509Path(path);
  }

  private static boolean isPkcs7(String encoding) throws CertificateEncodingException {
    if (!ENCODINGS.contains(encoding)) {
      throw new CertificateEncodingException("a path's encodings are " + ENCODINGS);
    }
    return encoding.equals("PKCS7");
  }

  @Override
  public Iterator<String> getEncodings() {
    return ENCODINGS.iterator();
  }

  @Override
  public byte[] getEncoded() throws CertificateEncodingException {
    return getEncoded(ENCODINGS.get(0));
  }

  @Override
  public byte[] getEncoded(String encoding) throws CertificateEncodingException {
    List<byte[]> rows = Arrays.asList(Certificates.encode(getCertificates()));
    if (!isPkcs7(encoding)) {
      Collections.reverse(rows);
      return Der.wrap(Der.SEQUENCE, rows);
    }
    byte[] unsigned = Der.wrap(Der.SEQUENCE, Der.wrap(Der.INTEGER, new byte[] {1}),
        Der.wrap(Der.SET), Der.wrap(Der.SEQUENCE, DATA), Der.wrap(Der.FIRST_CONTEXT, rows),
        Der.wrap(Der.SET));
    return Der.wrap(Der.SEQUENCE, SIGNED_DATA, Der.wrap(Der.FIRST_CONTEXT, unsigned));
  }

  @Override
  public List<? extends Certificate> getCertificates() {
    return Collections.unmodifiableList(Arrays.asList(certificates));
  }

  /** The inherited form would be read by the JDK's factory. */
  @Override
  protected Object writeReplace() {
    return new SerializedPath(certificates);
  }

  private void readObject(ObjectInputStream stream) throws InvalidObjectException {
    throw new InvalidObjectException("a path is serialised as its certificates");
  }
}
