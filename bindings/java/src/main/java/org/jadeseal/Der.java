package org.jadeseal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds where DER values begin and end, for the JCA's own framing. The core judges them. */
final class Der {
  static final int INTEGER = 2;
  static final int OCTET_STRING = 4;
  static final int OID = 6;
  static final int SEQUENCE = 0x30;
  static final int SET = 0x31;
  /** The tag [0] of a constructed value. */
  static final int FIRST_CONTEXT = 0xa0;

  final int tag;
  final int end;
  private final byte[] bytes;
  private final int start;
  private final int valueStart;

  private Der(byte[] bytes, int start, int limit) throws IOException {
    int first = limit - start < 2 ? 0x80 : bytes[start + 1] & 0xff;
    int lengthBytes = first < 0x80 ? 0 : first - 0x80;
    this.bytes = bytes;
    this.start = start;
    valueStart = start + 2 + lengthBytes;
    if (first == 0x80 || lengthBytes > 4 || valueStart > limit) {
      throw new IOException("the bytes are not DER");
    }
    long length = first < 0x80 ? first : 0;
    for (int at = start + 2; at < valueStart; at++) {
      length = length << 8 | bytes[at] & 0xff;
    }
    if (length > limit - valueStart) {
      throw new IOException("a DER value is cut short");
    }
    tag = bytes[start] & 0xff;
    end = valueStart + (int) length;
  }

  /** The value that the bytes begin with. */
  static Der first(byte[] bytes) throws IOException {
    return new Der(bytes, 0, bytes.length);
  }

  static byte[] wrap(int tag, List<byte[]> parts) {
    int length = parts.stream().mapToInt(part -> part.length).sum();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(tag);
    if (length < 0x80) {
      out.write(length);
    } else {
      int zeros = Integer.numberOfLeadingZeros(length) / 8;
      out.write(0x84 - zeros);
      out.write(ByteBuffer.allocate(4).putInt(length).array(), zeros, 4 - zeros);
    }
    parts.forEach(part -> out.write(part, 0, part.length));
    return out.toByteArray();
  }

  static byte[] wrap(int tag, byte[]... parts) {
    return wrap(tag, Arrays.asList(parts));
  }

  /** An OID from its content in hex, whose first digit is below 8. */
  static byte[] oid(String content) {
    return wrap(OID, new BigInteger(content, 16).toByteArray());
  }

  List<Der> children() throws IOException {
    List<Der> children = new ArrayList<>();
    for (int at = valueStart; at < end; at = children.get(children.size() - 1).end) {
      children.add(new Der(bytes, at, end));
    }
    return children;
  }

  /** The child that has this tag, after skipping so many others that have it. */
  Der child(int wanted, int skipped) throws IOException {
    int left = skipped;
    for (Der child : children()) {
      if (child.tag == wanted && left-- == 0) {
        return child;
      }
    }
    throw new IOException("a DER value lacks a field");
  }

  byte[] encoded() {
    return Arrays.copyOfRange(bytes, start, end);
  }

  byte[] value() {
    return Arrays.copyOfRange(bytes, valueStart, end);
  }

  /** The encoding of this value with another in the place of one of its children. */
  byte[] replacing(Der child, byte[] other) {
    return wrap(tag, Arrays.copyOfRange(bytes, valueStart, child.start), other,
        Arrays.copyOfRange(bytes, child.end, end));
  }
}
