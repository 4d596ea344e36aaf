package org.jadeseal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.Objects;

/**
 * Signed and enveloped data, by GB/T 35275 or PKCS#7. Messages are read from binary, PEM, base64 or
 * hex, and written in DER. They may have 256 MiB; detached content has no limit.
 *
 * <p>What was read and does not hold is a {@link RejectedException}. Streams are read to their end
 * and not closed.
 */
public final class Pkcs7 {
  private Pkcs7() {}

  /** Signs. The signer's certificates go into the message, and its own must allow signing. */
  public static byte[] sign(Credential signer, byte[] content, Pkcs7Options options)
      throws GeneralSecurityException {
    if (!options.detached) {
      Limit.MESSAGE.check(content.length, GeneralSecurityException::new);
    }
    try {
      return sign(signer, new ByteArrayInputStream(content), options);
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  /** Signs a stream, in constant memory if the content is detached. */
  public static byte[] sign(Credential signer, InputStream content, Pkcs7Options options)
      throws GeneralSecurityException, IOException {
    return NativePki.core().signData(signer.handle(),
        Certificates.encode(signer.certificates()), options.oids, options.id, options.detached,
        options.signingTime(), content);
  }

  /** Checks every signature on attached content, and each signer's path for signing. */
  public static SignedMessage verify(byte[] message, Trust trust) throws GeneralSecurityException {
    return check(message, null, trust, true);
  }

  /** The same for detached content. */
  public static SignedMessage verify(byte[] message, byte[] content, Trust trust)
      throws GeneralSecurityException {
    return check(message, Objects.requireNonNull(content), trust, true);
  }

  /** The same for detached content in a stream, in constant memory. */
  public static SignedMessage verify(byte[] message, InputStream content, Trust trust)
      throws GeneralSecurityException, IOException {
    return checkStream(message, Objects.requireNonNull(content), trust, true);
  }

  /**
   * Checks the signatures and no path, so anyone can make a message that passes unless {@code
   * known} has {@linkplain Trust#withSigners signers}. It also gives the IDs, and certificates that
   * the message lacks. The content is null if it is attached.
   */
  public static SignedMessage checkSignaturesOnly(byte[] message, byte[] content, Trust known)
      throws GeneralSecurityException {
    return check(message, content, known, false);
  }

  /** Envelopes with SM2 and SM4-CBC. Each certificate must allow encryption; none is validated. */
  public static byte[] encrypt(
      Collection<? extends X509Certificate> recipients, byte[] content, Pkcs7Options options)
      throws GeneralSecurityException {
    return NativePki.core().envelop(content, Certificates.encode(recipients), options.oids);
  }

  /**
   * Opens enveloped data. The format does not authenticate its content: a service that tells
   * senders whether this failed lets them decrypt other messages, so check a signature first.
   */
  public static byte[] decrypt(PrivateKey key, byte[] envelope) throws GeneralSecurityException {
    return NativePki.core().openEnvelope(envelope, UsableKey.decrypting(Scheme.ANY, key).handle);
  }

  /** Writes a message in a {@code PKCS7} block. */
  public static String toPem(byte[] message) {
    return Bytes.text(NativePki.core().messageToPem(message));
  }

  private static SignedMessage check(byte[] message, byte[] content, Trust trust, boolean paths)
      throws GeneralSecurityException {
    try {
      InputStream stream = content == null ? null : new ByteArrayInputStream(content);
      return checkStream(message, stream, trust, paths);
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private static SignedMessage checkStream(byte[] message, InputStream content, Trust trust,
      boolean paths) throws GeneralSecurityException, IOException {
    return new SignedMessage(trust.<byte[][], IOException>lend(
        handle -> NativePki.core().verifyData(message, content, handle, paths)));
  }
}
