package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECPrivateKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javax.security.auth.Destroyable;

/** A private key with its certificates, as in a PFX. */
public final class Credential implements Destroyable {
  /** One of the two keys of a pair. */
  public enum Role {
    /** The key that signs. */
    SIGN,
    /** The key that decrypts. */
    ENCRYPT
  }

  /** A {@link PrivateEcKey} or an {@link ExternalKey}. */
  private final PrivateKey key;
  private final List<X509Certificate> certificates;

  private Credential(PrivateKey key, List<X509Certificate> certificates) {
    this.key = key;
    this.certificates = Collections.unmodifiableList(certificates);
  }

  /**
   * Pairs a key with certificates, among which is its own. If its provider keeps its number, its
   * own must come first, as in a KeyStore's chain.
   */
  public static Credential of(PrivateKey key, Collection<? extends X509Certificate> certificates)
      throws InvalidKeyException {
    List<X509Certificate> sorted = new ArrayList<>(certificates);
    if (UsableKey.isAnothers(key) && !sorted.isEmpty()) {
      return new Credential(ExternalKey.of(key, sorted.get(0).getPublicKey()), sorted);
    }
    PrivateKey own = key instanceof ExternalKey ? key : PrivateEcKey.from(key);
    PublicEcKey publicKey = UsableKey.of(Scheme.ANY, own).publicKey;
    sorted.sort(Comparator.comparing(certificate -> !publicKey.isIn(certificate)));
    if (sorted.isEmpty() || !publicKey.isIn(sorted.get(0))) {
      throw new InvalidKeyException("none of the certificates is for this key");
    }
    return new Credential(own, sorted);
  }

  /**
   * Reads a PKCS#12 store, a CFCA file or a PEM bundle, with one key and its certificate. The
   * password may be null. A store without a MAC is a warning on the logger {@code org.jadeseal}.
   *
   * @throws java.security.UnrecoverableKeyException if the password is missing or wrong
   */
  public static Credential read(byte[] saved, char[] password) throws GeneralSecurityException {
    return read(saved, password, Options.UNSET);
  }

  /** The same for a store that may hold both keys of a pair. */
  public static Credential read(byte[] saved, char[] password, Role role)
      throws GeneralSecurityException {
    return read(saved, password, role.ordinal() + 1);
  }

  private static Credential read(byte[] saved, char[] password, int role)
      throws GeneralSecurityException {
    Handle key = new Handle();
    byte[] point = new byte[PublicEcKey.POINT_LENGTH];
    byte[][] certificates = Bytes.withAnyPassword(
        password, encoded -> NativePki.core().readCredential(saved, encoded, role, key, point));
    return of(new PrivateEcKey(key, point), Certificates.decode(certificates));
  }

  /**
   * Returns the private key with its number.
   *
   * @throws IllegalStateException if it is held elsewhere
   */
  public ECPrivateKey key() {
    if (key instanceof ExternalKey) {
      throw new IllegalStateException("the key is held elsewhere: privateKey() returns it");
    }
    return (ECPrivateKey) key;
  }

  /** Returns the private key, wherever it is held. */
  public PrivateKey privateKey() {
    return key;
  }

  Handle handle() throws InvalidKeyException {
    return UsableKey.of(Scheme.ANY, key).handle;
  }

  /** Returns the key's own certificate. */
  public X509Certificate certificate() {
    return certificates.get(0);
  }

  /** Returns all the certificates, the key's own first. None has been validated. */
  public List<X509Certificate> certificates() {
    return certificates;
  }

  /** Writes a PKCS#12 store. */
  public byte[] toPkcs12(char[] password, Protection protection) throws GeneralSecurityException {
    Handle own = key instanceof PrivateEcKey
        ? ((PrivateEcKey) key).handle : PrivateEcKey.from(key).handle;
    return Bytes.withPassword(password, encoded -> NativePki.core().writePkcs12(own,
        Certificates.encode(certificates), encoded, protection.cipher, protection.iterations));
  }

  /** Destroys the key. */
  @Override
  public void destroy() {
    if (key instanceof ExternalKey) {
      ((ExternalKey) key).destroy();
    } else {
      ((PrivateEcKey) key).destroy();
    }
  }

  @Override
  public boolean isDestroyed() {
    return key.isDestroyed();
  }
}
