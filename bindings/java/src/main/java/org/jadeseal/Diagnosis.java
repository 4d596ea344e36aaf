package org.jadeseal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The outcome of trying the known mismatches. It shows no plaintext and no key. */
public final class Diagnosis {
  private static final int HEAD_ROWS = 4;
  private static final String[] LIBRARIES = {"Jadeseal", "sm-crypto", "Bouncy Castle", "OpenSSL"};

  private final byte[][] rows;

  /** One mismatch, and what to do about it. */
  public static final class Finding {
    private final String cause;
    private final Map<String, String> fixes = new LinkedHashMap<>();

    private Finding(byte[][] rows, int start) {
      cause = Bytes.text(rows[start]);
      for (int i = 0; i < LIBRARIES.length; i++) {
        fixes.put(LIBRARIES[i], Bytes.text(rows[start + 1 + i]));
      }
    }

    /** Returns what the other side did. */
    public String cause() {
      return cause;
    }

    /** Returns the fix in each library, by its name. Jadeseal's is for its command line. */
    public Map<String, String> fixes() {
      return Collections.unmodifiableMap(fixes);
    }

    @Override
    public String toString() {
      return cause;
    }
  }

  Diagnosis(byte[][] rows) {
    this.rows = rows;
  }

  /** Returns whether the call succeeds exactly as it was given. No finding makes this true. */
  public boolean holds() {
    return Boolean.parseBoolean(Bytes.text(rows[0]));
  }

  /** Returns the outcome in a sentence. */
  public String summary() {
    return Bytes.text(rows[1]);
  }

  /**
   * Returns the mismatches that together explain a failure, or none if nothing fits. If the call
   * holds, they are the settings that other libraries need for the same sample.
   */
  public List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (int start = HEAD_ROWS; start < rows.length; start += 1 + LIBRARIES.length) {
      findings.add(new Finding(rows, start));
    }
    return findings;
  }

  /** Returns a JSON object with {@code ok}, {@code summary} and {@code findings}. */
  public String toJson() {
    return Bytes.text(rows[3]);
  }

  /** Returns the diagnosis for people. */
  @Override
  public String toString() {
    return Bytes.text(rows[2]);
  }
}
