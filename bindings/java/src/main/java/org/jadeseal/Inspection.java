package org.jadeseal;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a key, certificate, signature, ciphertext or container is. Nothing is verified. */
public final class Inspection {
  private final String text;
  private final String json;
  private final List<Map<String, Object>> reports = new ArrayList<>();

  private Inspection(Iterator<String> rows) {
    text = rows.next();
    json = rows.next();
    while (rows.hasNext()) {
      reports.add(report(Integer.parseInt(rows.next().substring(1)), rows));
    }
  }

  /** Inspects a file. What needs a password is reported as locked, and no secret is shown. */
  public static Inspection of(byte[] saved) throws GeneralSecurityException {
    return of(saved, null);
  }

  /** Inspects a file with its password. */
  public static Inspection of(byte[] saved, char[] password) throws GeneralSecurityException {
    byte[][] rows =
        Bytes.withAnyPassword(password, encoded -> NativePki.core().inspect(saved, encoded));
    return new Inspection(Stream.of(rows).map(Bytes::text).iterator());
  }

  /**
   * Returns the facts about each thing in the file, starting with its {@code type}. A value is a
   * String, Long, Boolean, List or Map.
   */
  public List<Map<String, Object>> reports() {
    return Collections.unmodifiableList(reports);
  }

  /** Returns the reports as a JSON array. */
  public String toJson() {
    return json;
  }

  /** Returns the reports for people, with long lists cut short. */
  @Override
  public String toString() {
    return text;
  }

  private static Map<String, Object> report(int count, Iterator<String> rows) {
    Map<String, Object> facts = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      facts.put(rows.next().substring(1), value(rows));
    }
    return Collections.unmodifiableMap(facts);
  }

  /** A row starts with a letter for its type. The members of a list or report follow it. */
  private static Object value(Iterator<String> rows) {
    String row = rows.next();
    String rest = row.substring(1);
    switch (row.charAt(0)) {
      case 'N':
        return Long.parseUnsignedLong(rest);
      case 'F':
        return Boolean.valueOf(rest);
      case 'R':
        return report(Integer.parseInt(rest), rows);
      case 'L':
        Object[] members = new Object[Integer.parseInt(rest)];
        Arrays.setAll(members, i -> value(rows));
        return Collections.unmodifiableList(Arrays.asList(members));
      default:
        return rest;
    }
  }
}
