package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.X509Certificate;
import java.util.Collection;

/**
 * The encryption key that a CA makes and sends encrypted to the holder's signing key, in a GB/T
 * 35276 envelope or in signed-and-enveloped data. Anyone can make a delivery, so opening one takes
 * the key's certificate.
 */
public final class DeliveredKeys {
  private DeliveredKeys() {}

  /** Opens a delivery, whose key must be that of one of the certificates. */
  public static Credential open(
      byte[] delivery, PrivateKey signingKey, Collection<? extends X509Certificate> certificates)
      throws GeneralSecurityException {
    return open(delivery, signingKey, certificates, Trust.NOBODY);
  }

  /** The same. If {@code trust} has anchors, the delivery must also be signed under one. */
  public static Credential open(byte[] delivery, PrivateKey signingKey,
      Collection<? extends X509Certificate> certificates, Trust trust)
      throws GeneralSecurityException {
    Handle holder = UsableKey.decrypting(Scheme.ANY, signingKey).handle;
    byte[][] encoded = Certificates.encode(certificates);
    PrivateEcKey key = trust.lend(known -> PrivateEcKey.make((handle, point) ->
        NativePki.core().unwrapKey(delivery, holder, known, encoded, handle, point)));
    return Credential.of(key, certificates);
  }

  /** Puts an SM2 key into a GB/T 35276 envelope for the holder of {@code to}. */
  public static byte[] wrap(PrivateKey key, PublicKey to) throws GeneralSecurityException {
    return NativePki.core().wrapKey(PrivateEcKey.from(key).handle, PublicEcKey.from(to).point);
  }
}
