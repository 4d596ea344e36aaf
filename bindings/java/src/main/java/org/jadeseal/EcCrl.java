package org.jadeseal;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Principal;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.cert.CRLException;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509CRL;
import java.security.cert.X509CRLEntry;
import java.security.cert.X509Certificate;
import java.util.Date;
import java.util.Set;
import javax.security.auth.x500.X500Principal;

/** A CRL as the JDK reads it, whose signature can be checked with no provider installed. */
final class EcCrl extends X509CRL {
  private final X509CRL fields;
  private final Signed signed;

  /** Keeps the array. */
  EcCrl(byte[] der) throws CRLException {
    try {
      fields = (X509CRL)
          CertificateFactory.getInstance("X.509").generateCRL(new ByteArrayInputStream(der));
    } catch (CertificateException e) {
      throw new CRLException(e.getMessage(), e);
    }
    signed = new Signed(der, fields.getSigAlgOID(), fields.getSigAlgName(),
        fields.getSigAlgParams(), fields.getSignature());
  }

  @Override
  public byte[] getTBSCertList() {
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
  public Date getThisUpdate() {
    return fields.getThisUpdate();
  }

  @Override
  public Date getNextUpdate() {
    return fields.getNextUpdate();
  }

  @Override
  public X509CRLEntry getRevokedCertificate(BigInteger serial) {
    return fields.getRevokedCertificate(serial);
  }

  @Override
  public X509CRLEntry getRevokedCertificate(X509Certificate certificate) {
    return fields.getRevokedCertificate(certificate);
  }

  @Override
  public Set<? extends X509CRLEntry> getRevokedCertificates() {
    return fields.getRevokedCertificates();
  }

  @Override
  public boolean isRevoked(Certificate certificate) {
    return fields.isRevoked(certificate);
  }

  @Override
  public String toString() {
    return fields.toString();
  }
}
