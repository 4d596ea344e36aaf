package org.jadeseal;

import static java.nio.charset.StandardCharsets.UTF_8;

/** What a request for a time stamp asks. Each method returns a changed copy. */
public final class TimeStampOptions extends Options<TimeStampOptions> {
  /** The content is hashed by SM3. */
  public static final TimeStampOptions SM3 = new TimeStampOptions(1);
  /** The content is hashed by SHA-256. */
  public static final TimeStampOptions SHA256 = new TimeStampOptions(2);

  final int hash;
  byte[] policy;

  private TimeStampOptions(int hash) {
    this.hash = hash;
  }

  /** Asks for one of the authority's policies, by its OID. */
  public TimeStampOptions withPolicy(String oid) {
    return changed(copy -> copy.policy = oid.getBytes(UTF_8));
  }
}
