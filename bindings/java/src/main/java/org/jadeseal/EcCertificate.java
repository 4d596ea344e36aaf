package org.jadeseal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Principal;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateFactory;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Set;
import javax.security.auth.x500.X500Principal;

/**
 * A certificate whose key or signature is Jadeseal's to handle. The JDK refuses one whose curve it
 * lacks, so it reads the other fields from a copy with a blank key.
 */
final class EcCertificate extends X509Certificate {
  private static final long serialVersionUID = 1L;
  /** A SubjectPublicKeyInfo of the algorithm 2.999, which is set aside for examples. */
  private static final byte[] BLANK_KEY = {0x30, 10, 0x30, 4, 6, 2, (byte) 0x88, 0x37, 3, 2, 0, 0};

  private final transient X509Certificate fields;
  private final transient PublicKey key;
  private final transient Signed signed;

  private EcCertificate(byte[] der, X509Certificate fields, PublicKey key) {
    this.fields = fields;
    this.key = key;
    signed = new Signed(der, fields.getSigAlgOID(), fields.getSigAlgName(),
        fields.getSigAlgParams(), fields.getSignature());
  }

  /** Keeps the array. A certificate that has nothing of ours is the JDK's own. */
  static X509Certificate of(byte[] der) throws CertificateException {
    try {
      List<Der> parts = Der.first(der).children();
      // The algorithm, issuer, validity and subject come first.
      Der keyInfo = parts.get(0).child(Der.SEQUENCE, 4);
      PublicKey own = ownKey(keyInfo.encoded());
      if (own == null) {
        X509Certificate theirs = parse(der);
        return Signed.isOurs(theirs.getSigAlgOID())
            ? new EcCertificate(der, theirs, theirs.getPublicKey()) : theirs;
      }
      byte[] body = parts.get(0).replacing(keyInfo, BLANK_KEY);
      return new EcCertificate(der, parse(Der.first(der).replacing(parts.get(0), body)), own);
    } catch (IOException | IndexOutOfBoundsException e) {
      throw new CertificateParsingException("the bytes are not a certificate in DER", e);
    }
  }

  private static PublicKey ownKey(byte[] keyInfo) {
    try {
      return PublicEcKey.decode(keyInfo);
    } catch (InvalidKeyException e) {
      return null;
    }
  }

  private static X509Certificate parse(byte[] der) throws CertificateException {
    return (X509Certificate)
        CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der));
  }

  /** The inherited form would be read by the JDK's factory. */
  @Override
  protected Object writeReplace() {
    return new SerializedCertificate(signed.der);
  }

  private void readObject(ObjectInputStream stream) throws InvalidObjectException {
    throw new InvalidObjectException("a certificate is serialised as its encoding");
  }

  @Override
  public String toString() {
    return "certificate " + getSerialNumber().toString(16) + " for " + getSubjectX500Principal()
        + " from " + getIssuerX500Principal() + ", until " + getNotAfter().toInstant();
  }

  @Override
  public PublicKey getPublicKey() {
    return key;
  }

  @Override
  public byte[] getTBSCertificate() {
    return signed.body();
  }

  @Override
  public void verify(PublicKey signer)
      throws NoSuchAlgorithmException, InvalidKeyException, SignatureException {
    signed.verify(signer, null);
  }

  @Override
  public void verify(PublicKey signer, String provider) throws NoSuchAlgorithmException,
      InvalidKeyException, NoSuchProviderException, SignatureException {
    signed.verify(signer, Signed.provider(provider));
  }

  @Override
  public void verify(PublicKey signer, Provider provider)
      throws NoSuchAlgorithmException, InvalidKeyException, SignatureException {
    signed.verify(signer, provider);
  }

  @Override
  public byte[] getEncoded() {
    return signed.der.clone();
  }

  @Override
  public String getSigAlgName() {
    return signed.algorithm;
  }

  @Override
  public Principal getIssuerDN() {
    return fields.getIssuerDN();
  }

  @Override
  public X500Principal getIssuerX500Principal() {
    return fields.getIssuerX500Principal();
  }

  @Override
  public int getVersion() {
    return fields.getVersion();
  }

  @Override
  public byte[] getSignature() {
    return fields.getSignature();
  }

  @Override
  public String getSigAlgOID() {
    return fields.getSigAlgOID();
  }

  @Override
  public byte[] getSigAlgParams() {
    return fields.getSigAlgParams();
  }

  @Override
  public boolean hasUnsupportedCriticalExtension() {
    return fields.hasUnsupportedCriticalExtension();
  }

  @Override
  public Set<String> getCriticalExtensionOIDs() {
    return fields.getCriticalExtensionOIDs();
  }

  @Override
  public Set<String> getNonCriticalExtensionOIDs() {
    return fields.getNonCriticalExtensionOIDs();
  }

  @Override
  public byte[] getExtensionValue(String oid) {
    return fields.getExtensionValue(oid);
  }

  @Override
  public Principal getSubjectDN() {
    return fields.getSubjectDN();
  }

  @Override
  public X500Principal getSubjectX500Principal() {
    return fields.getSubjectX500Principal();
  }

  @Override
  public BigInteger getSerialNumber() {
    return fields.getSerialNumber();
  }

  @Override
  public Date getNotBefore() {
    return fields.getNotBefore();
  }

  @Override
  public Date getNotAfter() {
    return fields.getNotAfter();
  }

  @Override
  public void checkValidity() throws CertificateExpiredException, CertificateNotYetValidException {
    fields.checkValidity();
  }

  @Override
  public void checkValidity(Date date)
      throws CertificateExpiredException, CertificateNotYetValidException {
    fields.checkValidity(date);
  }

  @Override
  public boolean[] getIssuerUniqueID() {
    return fields.getIssuerUniqueID();
  }

  @Override
  public boolean[] getSubjectUniqueID() {
    return fields.getSubjectUniqueID();
  }

  @Override
  public boolean[] getKeyUsage() {
    return fields.getKeyUsage();
  }

  @Override
  public List<String> getExtendedKeyUsage() throws CertificateParsingException {
    return fields.getExtendedKeyUsage();
  }

  @Override
  public int getBasicConstraints() {
    return fields.getBasicConstraints();
  }

  @Override
  public Collection<List<?>> getSubjectAlternativeNames() throws CertificateParsingException {
    return fields.getSubjectAlternativeNames();
  }

  @Override
  public Collection<List<?>> getIssuerAlternativeNames() throws CertificateParsingException {
    return fields.getIssuerAlternativeNames();
  }
}
