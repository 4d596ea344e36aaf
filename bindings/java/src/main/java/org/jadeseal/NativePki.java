package org.jadeseal;

import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.SignatureException;
import java.security.cert.CertificateException;

/**
 * The Rust core's certificates, messages, sealed files and diagnoses, under the conventions of
 * {@link Native}. Certificates, CRLs and requests cross as DER, and text as UTF-8. A negative time
 * or count stands for the default.
 */
final class NativePki {
  private static final NativePki INSTANCE = new NativePki();

  private NativePki() {}

  static NativePki core() {
    Native.core();
    return INSTANCE;
  }

  native byte[][] readCertificates(byte[] saved, byte[] password) throws CertificateException;

  native byte[] leaf(byte[][] chain) throws CertificateException;

  native byte[][] readCrls(byte[] saved) throws CertificateException;

  native byte[] readRequest(byte[] saved) throws CertificateException;

  native byte[] requestedKey(byte[] request) throws InvalidKeyException;

  /** One row, which is null if the request has no challenge password. */
  native byte[][] challenge(byte[] request);

  /** The subject of a certificate or request, and then its other names. */
  native byte[][] names(byte[] der);

  native byte[] toPem(byte[] der);

  /** Takes a certificate or CRL. */
  native void checkSignature(byte[] der, byte[] point, byte[] id) throws SignatureException;

  native void checkRequest(byte[] der, byte[] id) throws SignatureException;

  /** Fills the handle. */
  native void trust(Handle trust, byte[][] anchors, byte[][] others, byte[][] crls, long at,
      byte[][] ids) throws GeneralSecurityException;

  /** Adds what a leaf or signer must be. The subject may be null. */
  native void expect(Handle trust, byte[][] policies, byte[][] names, byte[] subject,
      byte[][] signers) throws GeneralSecurityException;

  /** The path from the leaf to an anchor. */
  native byte[][] validate(Handle trust, byte[] leaf, int purpose) throws GeneralSecurityException;

  native byte[] request(Handle key, byte[] subject, byte[][] altNames, byte[] challenge, byte[] id)
      throws GeneralSecurityException;

  /** With a null issuer, the certificate signs itself. */
  native byte[] issue(Handle key, byte[][] issuer, byte[] id, byte[] request, byte[] challenge,
      byte[] subject, byte[] subjectPoint, byte[][] altNames, int profile, byte[][] usages,
      byte[][] crlUrls, byte[][] issuerUrls, byte[][] ocspUrls, int pathLength, long start,
      int days) throws GeneralSecurityException;

  /** A reason is its code in RFC 5280, or -1 for none. */
  native byte[] issueCrl(Handle key, byte[][] issuer, byte[] id, byte[][] revoked, byte[] reasons,
      byte[][] serials, byte[] serialReasons, byte[][] previous, long start, int days)
      throws GeneralSecurityException;

  /** Returns the certificates. */
  native byte[][] readCredential(byte[] saved, byte[] password, int role, Handle key, byte[] point)
      throws GeneralSecurityException;

  native byte[] writePkcs12(Handle key, byte[][] certificates, byte[] password, int cipher,
      int iterations) throws GeneralSecurityException;

  /** Each SafeBag of a PKCS#12 store, after checking its MAC. */
  native byte[][] readBags(byte[] saved, byte[] password) throws GeneralSecurityException;

  native byte[] writeBags(byte[][] bags, byte[] password, int cipher, int iterations)
      throws GeneralSecurityException;

  /** Gives the PKCS#8 of a key of any algorithm. */
  native byte[] decryptKey(byte[] encrypted, byte[] password) throws GeneralSecurityException;

  native byte[] encryptKey(byte[] pkcs8, byte[] password, int cipher, int iterations)
      throws GeneralSecurityException;

  /** With a negative time, there are no signed attributes. */
  native byte[] signData(Handle key, byte[][] certificates, int oids, byte[] id, boolean detached,
      long signingTime, InputStream content) throws GeneralSecurityException, IOException;

  /** The content's type, the attached content or null, and then each signer. */
  native byte[][] verifyData(byte[] saved, InputStream detached, Handle trust, boolean paths)
      throws GeneralSecurityException, IOException;

  native byte[] envelop(byte[] content, byte[][] recipients, int oids)
      throws GeneralSecurityException;

  native byte[] openEnvelope(byte[] saved, Handle key) throws GeneralSecurityException;

  native byte[] messageToPem(byte[] der);

  native void unwrapKey(byte[] saved, Handle holder, Handle trust, byte[][] certificates,
      Handle key, byte[] point) throws GeneralSecurityException;

  native byte[] wrapKey(Handle key, byte[] point) throws GeneralSecurityException;

  native byte[] requestStamp(InputStream content, int hash, byte[] policy)
      throws GeneralSecurityException, IOException;

  /** The time in 8 bytes, the serial number, the policy and the authority. */
  native byte[][] verifyStamp(byte[] saved, InputStream content, byte[] request, Handle trust)
      throws GeneralSecurityException, IOException;

  native void sealToKeys(Handle state, byte[][] points) throws GeneralSecurityException;

  native void sealWithPassword(Handle state, byte[] password, int iterations)
      throws GeneralSecurityException;

  /** Returns what is ready. A null input is the end. */
  native byte[] seal(Handle state, byte[] input, int offset, int length) throws IOException;

  native void unsealWithKey(Handle state, Handle key) throws InvalidKeyException;

  native void unsealWithPassword(Handle state, byte[] password);

  /** Like {@link #seal}. */
  native byte[] unseal(Handle state, byte[] input, int length) throws IOException;

  /** The text, the JSON, and then the values that {@link Inspection} reads. */
  native byte[][] inspect(byte[] saved, byte[] password) throws GeneralSecurityException;

  /** The rows that {@link Diagnosis} reads, as are the results of the rest. */
  native byte[][] diagnoseSignature(byte[] point, byte[] id, int flags, byte[] data,
      byte[] signature) throws GeneralSecurityException;

  native byte[][] diagnoseCiphertext(Handle key, byte[] ciphertext) throws GeneralSecurityException;

  native byte[][] diagnoseSm4(int mode, byte[] sm4Key, byte[] iv, byte[] aad, byte[] ciphertext)
      throws GeneralSecurityException;

  native byte[][] diagnoseCertificate(byte[] saved, Handle trust, int purpose)
      throws GeneralSecurityException;

  native byte[][] diagnoseSignedData(byte[] saved, byte[] detached, Handle trust)
      throws GeneralSecurityException;

  native byte[][] diagnoseEnvelope(byte[] saved, Handle key) throws GeneralSecurityException;
}
