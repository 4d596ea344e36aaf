package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.io.IOException;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** One item of a PKCS#12 store, with the attributes by which Java names and pairs its entries. */
final class SafeBag {
  static final byte[] KEY = Der.oid("2a864886f70d010c0a0101");
  static final byte[] ENCRYPTED_KEY = Der.oid("2a864886f70d010c0a0102");
  static final byte[] CERTIFICATE = Der.oid("2a864886f70d010c0a0103");

  private static final byte[] X509 = Der.oid("2a864886f70d01091601");
  private static final byte[] FRIENDLY_NAME = Der.oid("2a864886f70d010914");
  private static final byte[] LOCAL_KEY_ID = Der.oid("2a864886f70d010915");
  /** Without Oracle's trustedKeyUsage, the JDK passes over a certificate that has no key. */
  private static final byte[] TRUSTED = Der.oid("6086480186f966adca7b0101");
  private static final byte[] ANY_USAGE = Der.oid("551d2500");
  private static final int BMP_STRING = 0x1e;

  final byte[] encoded;
  final Der value;
  /** Each is null if absent. */
  final String name;
  final byte[] keyId;
  final boolean trusted;
  private final byte[] type;

  SafeBag(byte[] encoded) throws IOException {
    this.encoded = encoded;
    Der bag = Der.first(encoded);
    type = bag.child(Der.OID, 0).encoded();
    value = Der.first(bag.child(Der.FIRST_CONTEXT, 0).value());
    byte[] text = attribute(bag, FRIENDLY_NAME);
    name = text == null ? null : new String(text, UTF_16BE);
    keyId = attribute(bag, LOCAL_KEY_ID);
    trusted = attribute(bag, TRUSTED) != null;
  }

  boolean is(byte[] wanted) {
    return Arrays.equals(type, wanted);
  }

  X509Certificate certificate() throws IOException, CertificateException {
    return EcCertificate.of(value.child(Der.FIRST_CONTEXT, 0).child(Der.OCTET_STRING, 0).value());
  }

  static byte[] ofKey(byte[] encrypted, String name, byte[] keyId) {
    return bag(ENCRYPTED_KEY, encrypted, named(name), paired(keyId));
  }

  static byte[] ofLeaf(Certificate certificate, String name, byte[] keyId) {
    return bag(CERTIFICATE, typed(certificate), named(name), paired(keyId));
  }

  static byte[] ofIssuer(Certificate certificate) {
    return bag(CERTIFICATE, typed(certificate));
  }

  static byte[] ofTrusted(Certificate certificate, String name) {
    return bag(CERTIFICATE, typed(certificate), named(name), attribute(TRUSTED, ANY_USAGE));
  }

  private static byte[] typed(Certificate certificate) {
    byte[] octets = Der.wrap(Der.OCTET_STRING, Certificates.der(certificate));
    return Der.wrap(Der.SEQUENCE, X509, Der.wrap(Der.FIRST_CONTEXT, octets));
  }

  private static byte[] bag(byte[] type, byte[] value, byte[]... attributes) {
    // DER sorts a SET by its members' encodings.
    Arrays.sort(attributes, Comparator.comparing(der -> Bytes.hex(der, 0, der.length)));
    return Der.wrap(Der.SEQUENCE, type, Der.wrap(Der.FIRST_CONTEXT, value),
        attributes.length == 0 ? Native.EMPTY : Der.wrap(Der.SET, attributes));
  }

  private static byte[] named(String name) {
    return attribute(FRIENDLY_NAME, Der.wrap(BMP_STRING, name.getBytes(UTF_16BE)));
  }

  private static byte[] paired(byte[] keyId) {
    return attribute(LOCAL_KEY_ID, Der.wrap(Der.OCTET_STRING, keyId));
  }

  private static byte[] attribute(byte[] oid, byte[] value) {
    return Der.wrap(Der.SEQUENCE, oid, Der.wrap(Der.SET, value));
  }

  private static byte[] attribute(Der bag, byte[] oid) throws IOException {
    List<Der> fields = bag.children();
    for (Der attribute : fields.size() > 2 ? fields.get(2).children() : new ArrayList<Der>()) {
      if (Arrays.equals(attribute.child(Der.OID, 0).encoded(), oid)) {
        return Der.first(attribute.child(Der.SET, 0).value()).value();
      }
    }
    return null;
  }
}
