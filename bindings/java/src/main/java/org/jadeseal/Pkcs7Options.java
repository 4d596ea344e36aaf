package org.jadeseal;

import java.time.Instant;

/** How a message is written. Each method returns a changed copy. An envelope takes only OIDs. */
public final class Pkcs7Options extends Options<Pkcs7Options> {
  /** Whose identifiers name the content types. All are always read. */
  public enum Oids {
    /** Those of GB/T 35275. */
    GB,
    /** Those of PKCS#7, with an envelope's key as OpenSSL reads it. */
    PKCS,
    /** The same, but with an envelope's key as Bouncy Castle reads it. */
    BOUNCY_CASTLE
  }

  /** Attached content, GB/T 35275's OIDs, the default signer ID and no signed attributes. */
  public static final Pkcs7Options DEFAULTS = new Pkcs7Options();

  int oids = 1;
  byte[] id;
  boolean detached;
  private boolean attributes;
  private long time = UNSET;

  private Pkcs7Options() {}

  /** Chooses the content types' OIDs. */
  public Pkcs7Options withOids(Oids set) {
    return changed(copy -> copy.oids = set.ordinal() + 1);
  }

  /** Sets the SM2 signer ID. */
  public Pkcs7Options withId(byte[] signerId) {
    return changed(copy -> copy.id = SM2ParameterSpec.checkedCopy(signerId));
  }

  /** Leaves the content out of the message. */
  public Pkcs7Options withDetached(boolean on) {
    return changed(copy -> copy.detached = on);
  }

  /** Signs attributes: the content's type and digest, and the time of signing. */
  public Pkcs7Options withAttributes(boolean on) {
    return changed(copy -> copy.attributes = on);
  }

  /** Signs attributes that state this time. */
  public Pkcs7Options withSigningTime(Instant at) {
    return withAttributes(true).changed(copy -> copy.time = seconds(at));
  }

  long signingTime() {
    return !attributes ? UNSET : time == UNSET ? seconds(Instant.now()) : time;
  }
}
