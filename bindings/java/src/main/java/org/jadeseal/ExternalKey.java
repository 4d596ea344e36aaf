package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECPublicKey;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * A private key that is held elsewhere: in a token, by another provider, or behind a function.
 * Whatever signs or decrypts here takes one, and verifies each of its signatures before using it.
 *
 * <p>A false signature, a removed token, a lost session and a function's checked exception are each
 * a {@link java.security.ProviderException}. A function runs on the calling thread.
 */
public final class ExternalKey implements PrivateKey, AutoCloseable {
  private static final long serialVersionUID = 1L;

  final transient Handle handle;
  final transient PublicEcKey publicKey;
  private final transient List<X509Certificate> certificates;
  private transient volatile boolean destroyed;

  /** Signs a final digest: for SM2 it is e, which already covers Z. */
  public interface DigestSigner {
    /** Returns the signature of these 32 bytes, in DER. */
    byte[] sign(byte[] digest) throws GeneralSecurityException, IOException;
  }

  /** Hashes and signs: SM2 with SM3 under the ID, or ECDSA with SHA-256. */
  public interface MessageSigner {
    /** Returns the signature, in DER. */
    byte[] sign(byte[] message, byte[] id) throws GeneralSecurityException, IOException;
  }

  /** Decrypts SM2 ciphertexts. */
  public interface Decrypter {
    /** Returns the plaintext, which is then wiped, or null if C3 does not match. */
    byte[] decrypt(byte[] ciphertext) throws GeneralSecurityException, IOException;
  }

  private ExternalKey(Handle handle, PublicEcKey publicKey, List<X509Certificate> certificates) {
    this.handle = handle;
    this.publicKey = publicKey;
    this.certificates = Collections.unmodifiableList(certificates);
  }

  /**
   * Opens the key that a {@code pkcs11:} or {@code sdf:} URI names. A URI names a library to load
   * and run, so never take one from another party. The PIN may be null.
   *
   * @throws java.security.UnrecoverableKeyException if the PIN is missing or wrong. This process
   *     never sends a wrong one to the token again.
   */
  public static ExternalKey open(String uri, char[] pin) throws GeneralSecurityException {
    Handle handle = new Handle();
    byte[] point = new byte[PublicEcKey.POINT_LENGTH];
    byte[][] certificates = Bytes.withAnyPassword(
        pin, encoded -> NativeKeys.core().openToken(uri.getBytes(UTF_8), encoded, handle, point));
    return new ExternalKey(handle, new PublicEcKey(point), Certificates.decode(certificates));
  }

  /** Reads only the public key that a URI names, which needs the PIN only if the token hides it. */
  public static ECPublicKey readPublic(String uri, char[] pin) throws GeneralSecurityException {
    return new PublicEcKey(Bytes.withAnyPassword(
        pin, encoded -> NativeKeys.core().readTokenPublic(uri.getBytes(UTF_8), encoded)));
  }

  /** Uses a key through whichever installed provider takes it. Its number is never asked for. */
  public static ExternalKey of(PrivateKey key, PublicKey publicKey) throws InvalidKeyException {
    return of(key, publicKey, null);
  }

  /** The same through this provider, which need not be installed. */
  public static ExternalKey of(PrivateKey key, PublicKey publicKey, Provider provider)
      throws InvalidKeyException {
    PublicEcKey own = PublicEcKey.from(publicKey);
    Handle handle = new ProviderKey(Objects.requireNonNull(key), provider).toHandle(own);
    return new ExternalKey(handle, own, Collections.emptyList());
  }

  /** For a function that signs digests. */
  public static ExternalKey signing(PublicKey publicKey, DigestSigner signer)
      throws InvalidKeyException {
    KeyHolder holder = new KeyHolder();
    holder.digestSigner = Objects.requireNonNull(signer);
    return held(holder, PublicEcKey.from(publicKey), Sm2.Layout.C1C3C2);
  }

  /** For a function that insists on hashing by itself. Each message is kept whole for it. */
  public static ExternalKey hashing(PublicKey publicKey, MessageSigner signer)
      throws InvalidKeyException {
    KeyHolder holder = new KeyHolder();
    holder.messageSigner = Objects.requireNonNull(signer);
    return held(holder, PublicEcKey.from(publicKey), Sm2.Layout.C1C3C2);
  }

  /** For a function that is given each ciphertext in this layout, whatever it came in. */
  public static ExternalKey decrypting(PublicKey publicKey, Sm2.Layout layout, Decrypter decrypter)
      throws InvalidKeyException {
    KeyHolder holder = new KeyHolder();
    holder.decrypter = Objects.requireNonNull(decrypter);
    return held(holder, Scheme.SM2.publicKey(publicKey), layout);
  }

  private static ExternalKey held(KeyHolder holder, PublicEcKey publicKey, Sm2.Layout layout) {
    return new ExternalKey(holder.toHandle(publicKey, layout), publicKey, Collections.emptyList());
  }

  /** Returns the matching public key. */
  public ECPublicKey publicKey() {
    return publicKey;
  }

  /** Returns the key's own certificates in its token, not validated. Other kinds have none. */
  public List<X509Certificate> certificates() {
    return certificates;
  }

  /** Ends a token's session, as soon as whatever is using it has finished. */
  @Override
  public void destroy() {
    destroyed = true;
    handle.clear();
  }

  /** The same as {@link #destroy}. */
  @Override
  public void close() {
    destroy();
  }

  @Override
  public boolean isDestroyed() {
    return destroyed;
  }

  @Override
  public String getAlgorithm() {
    return "EC";
  }

  /** Returns null, as it has no encoding. */
  @Override
  public String getFormat() {
    return null;
  }

  /** Returns null. */
  @Override
  public byte[] getEncoded() {
    return null;
  }

  @Override
  public String toString() {
    return "external key of " + publicKey;
  }

  private void writeObject(ObjectOutputStream stream) throws NotSerializableException {
    throw new NotSerializableException("a key that is held elsewhere");
  }
}
