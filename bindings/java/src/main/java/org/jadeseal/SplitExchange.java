package org.jadeseal;

import java.io.IOException;
import java.security.GeneralSecurityException;

/**
 * One side of one exchange with a split SM2 key. It does no I/O, and cannot be copied, saved or
 * tried again. The protocol is unaudited, and needs a confidential channel on which both sides are
 * authenticated.
 *
 * <p>After it starts, and after each {@link #receive}: store what {@link #takeShare} gives, if
 * anything, and then send {@link #outgoing}. The server has the last word. {@link #run} does all
 * this for a client that can block.
 */
public final class SplitExchange implements AutoCloseable {
  /** A client's way to the server. */
  @FunctionalInterface
  public interface Link {
    /** Sends a message, and returns the reply. */
    byte[] send(byte[] message) throws IOException, GeneralSecurityException;
  }

  /** Where a client keeps its share. */
  @FunctionalInterface
  public interface Store {
    /** Returns only once the share is stored durably. */
    void keep(KeyShare share) throws IOException, GeneralSecurityException;
  }

  private final Handle state = new Handle();

  private SplitExchange() {}

  /** Starts the client's side of making a key. Its share comes at the end. */
  public static SplitExchange generate(KeyShare.Purpose purpose) {
    SplitExchange exchange = new SplitExchange();
    NativeSplit.core().generate(exchange.state, purpose.ordinal() + 1);
    return exchange;
  }

  /**
   * Starts the client's side of signing. The server sees the message, of at most 1 MiB, unless the
   * options say that it is a digest.
   */
  public static SplitExchange sign(KeyShare share, byte[] data, SignatureOptions options)
      throws GeneralSecurityException {
    SplitExchange exchange = new SplitExchange();
    NativeSplit.core().sign(exchange.state, share.handle, options.id, options.flags, data);
    return exchange;
  }

  /** Starts the client's side of decrypting a ciphertext in any layout. */
  public static SplitExchange decrypt(KeyShare share, byte[] ciphertext)
      throws GeneralSecurityException {
    SplitExchange exchange = new SplitExchange();
    NativeSplit.core().decrypt(exchange.state, share.handle, ciphertext);
    return exchange;
  }

  /** Starts the client's side of replacing both shares. Never have two open for one key. */
  public static SplitExchange refresh(KeyShare share) throws GeneralSecurityException {
    SplitExchange exchange = new SplitExchange();
    NativeSplit.core().refresh(exchange.state, share.handle);
    return exchange;
  }

  /** Starts the server's side, for a request that it allows. The share is null to make a key. */
  public static SplitExchange answer(SplitRequest request, KeyShare share)
      throws GeneralSecurityException {
    SplitExchange exchange = new SplitExchange();
    NativeSplit.core().answer(exchange.state, request.encoded, share == null ? null : share.handle);
    return exchange;
  }

  /** Takes the other side's next message. Any failure ends the exchange, and wipes its secrets. */
  public void receive(byte[] message) throws GeneralSecurityException {
    NativeSplit.core().receive(state, message);
  }

  /**
   * Returns a share to store, durably and in place of the revision before it, or else null. If
   * storing it fails, close the exchange.
   */
  public KeyShare takeShare() {
    Handle share = new Handle();
    byte[] facts = NativeSplit.core().takeShare(state, share);
    return facts == null ? null : new KeyShare(share, facts);
  }

  /** Returns the message to send now. */
  public byte[] outgoing() {
    return NativeSplit.core().outgoing(state);
  }

  /** Whether it has succeeded, and awaits no more messages. */
  public boolean isFinished() {
    return NativeSplit.core().isFinished(state);
  }

  /** Returns the client's signature or plaintext, once it has finished. Either has been checked. */
  public byte[] result() {
    return NativeSplit.core().result(state);
  }

  /** Runs a client that signs or decrypts to its end, and returns it. */
  public SplitExchange run(Link link) throws IOException, GeneralSecurityException {
    return run(link, share -> {
      throw new IllegalStateException("the exchange gives a new share, so it needs a store");
    });
  }

  /** Runs any client to its end, and returns it. */
  public SplitExchange run(Link link, Store store) throws IOException, GeneralSecurityException {
    while (!isFinished()) {
      receive(link.send(outgoing()));
      KeyShare share = takeShare();
      if (share != null) {
        store.keep(share);
      }
    }
    return this;
  }

  /** Wipes its secrets and its result now. Using it afterwards is an IllegalStateException. */
  @Override
  public void close() {
    state.clear();
  }
}
