package org.jadeseal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import javax.security.auth.Destroyable;

/**
 * One side's part of an SM2 key that is split between a client and a server. It never changes, and
 * threads may share it. {@link SplitExchange} makes and uses it.
 */
public final class KeyShare implements Destroyable {
  /** Whose share it is. The client starts each exchange, and alone learns its result. */
  public enum Role { CLIENT, SERVER }

  /** What a key is for. None does both. */
  public enum Purpose { SIGN, DECRYPT }

  final Handle handle;
  private final PublicEcKey publicKey;
  private final Role role;
  private final Purpose purpose;
  private final long epoch;
  private final long revision;
  private final boolean refreshing;
  private volatile boolean destroyed;

  KeyShare(Handle handle, byte[] facts) {
    ByteBuffer fields = ByteBuffer.wrap(facts);
    byte[] point = new byte[PublicEcKey.POINT_LENGTH];
    fields.get(point);
    this.handle = handle;
    publicKey = new PublicEcKey(point);
    role = Role.values()[fields.getInt() - 1];
    purpose = Purpose.values()[fields.getInt() - 1];
    epoch = Integer.toUnsignedLong(fields.getInt());
    revision = Integer.toUnsignedLong(fields.getInt());
    refreshing = fields.get() == 1;
  }

  /** Reads a share in PEM, DER, base64 or hex. The password is null for one in clear. */
  public static KeyShare read(byte[] saved, char[] password) throws GeneralSecurityException {
    Handle handle = new Handle();
    return new KeyShare(handle, Bytes.withAnyPassword(
        password, encoded -> NativeSplit.core().readShare(saved, encoded, handle)));
  }

  /** Writes the share in clear. */
  public String toPem() {
    return Bytes.text(NativeSplit.core().writeShare(handle, null, 0, 0));
  }

  /** Writes the share under a password. */
  public String toEncryptedPem(char[] password, Protection protection) {
    return Bytes.text(Bytes.withPassword(password, encoded ->
        NativeSplit.core().writeShare(handle, encoded, protection.cipher, protection.iterations)));
  }

  /** Returns the key, which no refresh changes. */
  public PublicKey publicKey() {
    return publicKey;
  }

  /** Returns whose share it is. */
  public Role role() {
    return role;
  }

  /** Returns what the key is for. */
  public Purpose purpose() {
    return purpose;
  }

  /** Returns how many refreshes it has been through. */
  public long epoch() {
    return epoch;
  }

  /** Returns 1 for a new key. Store a share only in place of the revision before it. */
  public long revision() {
    return revision;
  }

  /** Whether the server also holds the next epoch, and has yet to hear that the client does. */
  public boolean isRefreshing() {
    return refreshing;
  }

  /**
   * Returns a client's share as a key that is held elsewhere, which signs or decrypts as its
   * purpose is. The server is asked to sign digests.
   */
  public ExternalKey asPrivateKey(SplitExchange.Link link) throws GeneralSecurityException {
    Objects.requireNonNull(link);
    SignatureOptions prehashed = SignatureOptions.DEFAULTS.withPrehashed(true);
    if (purpose == Purpose.SIGN) {
      return ExternalKey.signing(
          publicKey, digest -> finish(SplitExchange.sign(this, digest, prehashed), link));
    }
    return ExternalKey.decrypting(publicKey, Sm2.Layout.C1C3C2, ciphertext -> {
      try {
        return finish(SplitExchange.decrypt(this, ciphertext), link);
      } catch (BadPaddingException e) {
        return null;
      }
    });
  }

  /** Wipes the share, once every open exchange that uses it has ended. */
  @Override
  public void destroy() {
    destroyed = true;
    handle.clear();
  }

  @Override
  public boolean isDestroyed() {
    return destroyed;
  }

  private static byte[] finish(SplitExchange started, SplitExchange.Link link)
      throws GeneralSecurityException, IOException {
    try (SplitExchange exchange = started) {
      return exchange.run(link).result();
    }
  }
}
