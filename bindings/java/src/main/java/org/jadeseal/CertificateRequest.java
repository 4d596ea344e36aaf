package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.SignatureException;
import java.security.cert.CertificateException;
import java.security.interfaces.ECPublicKey;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A PKCS#10 request for a certificate. */
public final class CertificateRequest {
  private final byte[] der;

  private CertificateRequest(byte[] der) {
    this.der = der;
  }

  /**
   * Makes a request for the key, signed by it. If its provider keeps its number, the options must
   * have its public key.
   */
  public static CertificateRequest create(PrivateKey key, CertificateOptions options)
      throws GeneralSecurityException {
    if (options.subject == null) {
      throw new InvalidAlgorithmParameterException("a request needs a subject");
    }
    Handle signer = UsableKey.signing(Scheme.ANY, key, options.key).handle;
    return new CertificateRequest(NativePki.core().request(signer,
        options.subject, Bytes.textRows(options.altNames), options.challenge, options.id));
  }

  /** Reads DER, PEM, base64 or hex. The signature is not checked. */
  public static CertificateRequest read(byte[] saved) throws CertificateException {
    return new CertificateRequest(NativePki.core().readRequest(saved));
  }

  /** Checks that it was signed by its own key, under the default ID if that is an SM2 key. */
  public void verify() throws SignatureException {
    NativePki.core().checkRequest(der, null);
  }

  /** The same under this ID. */
  public void verify(byte[] id) throws SignatureException {
    NativePki.core().checkRequest(der, Objects.requireNonNull(id));
  }

  /** Returns the name asked for, as {@link Certificates#subject} writes one. */
  public String subject() {
    return Bytes.text(NativePki.core().names(der)[0]);
  }

  /** Returns the other names asked for, such as {@code DNS:pay.example}. */
  public List<String> altNames() {
    return Stream.of(NativePki.core().names(der)).skip(1).map(Bytes::text)
        .collect(Collectors.toList());
  }

  /** Returns the password that it shows its CA, if any. A request holds that in the clear. */
  public Optional<String> challenge() {
    return Optional.ofNullable(NativePki.core().challenge(der)[0]).map(Bytes::text);
  }

  /** Returns the key to be certified. */
  public ECPublicKey publicKey() throws InvalidKeyException {
    return new PublicEcKey(NativePki.core().requestedKey(der));
  }

  /** Returns its DER. */
  public byte[] getEncoded() {
    return der.clone();
  }

  /** Writes a {@code CERTIFICATE REQUEST} block. */
  public String toPem() {
    return Bytes.text(NativePki.core().toPem(der));
  }
}
