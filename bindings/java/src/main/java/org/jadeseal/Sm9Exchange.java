package org.jadeseal;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;

/** One side of one SM9 key exchange, between two users of one master key for encryption. */
public abstract class Sm9Exchange {
  final Handle side = new Handle();
  private final byte[] point;

  Sm9Exchange(boolean initiator, Sm9UserKey key, Sm9.Identity own, Sm9.Identity peer)
      throws InvalidKeyException {
    point = NativeSm9.core().start(side, initiator, key.handle, own.name, peer.name, peer.hid);
  }

  /** Returns the point to send. */
  public final byte[] point() {
    return point.clone();
  }

  /** The side that speaks first. */
  public static final class Initiator extends Sm9Exchange {
    /** Starts with this side's key and identity, and the other side's identity. */
    public Initiator(Sm9UserKey key, Sm9.Identity own, Sm9.Identity peer)
        throws InvalidKeyException {
      super(true, key, own, peer);
    }

    /** Checks the responder's confirmation. Returns the key and the confirmation to send. */
    public Sm9.Shared finish(byte[] peerPoint, byte[] confirmation, int length)
        throws GeneralSecurityException {
      return new Sm9.Shared(NativeSm9.core().finish(side, peerPoint, confirmation, length));
    }

    /** Returns the key, for protocols that leave out the confirmations. */
    public byte[] finishUnconfirmed(byte[] peerPoint, int length) throws GeneralSecurityException {
      return NativeSm9.core().finishUnconfirmed(side, peerPoint, length);
    }
  }

  /** The side that answers. */
  public static final class Responder extends Sm9Exchange {
    /** Starts with this side's key and identity, and the other side's identity. */
    public Responder(Sm9UserKey key, Sm9.Identity own, Sm9.Identity peer)
        throws InvalidKeyException {
      super(false, key, own, peer);
    }

    /** Returns the key and the confirmation to send. */
    public Sm9.Shared respond(byte[] peerPoint, int length) throws GeneralSecurityException {
      return new Sm9.Shared(NativeSm9.core().respond(side, peerPoint, length));
    }

    /** Throws unless the initiator's confirmation shows that it has the same key. */
    public void confirm(byte[] confirmation) throws GeneralSecurityException {
      NativeSm9.core().confirm(side, confirmation);
    }
  }
}
