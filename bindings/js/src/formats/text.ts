// Keys as people save them: binary, PEM, hex or base64.

import { asBytes, type Data, fromHex, type Output, within } from "../bytes.js";
import { fail } from "../errors.js";
import { decodeUtf8 } from "../utf8.js";
import { sequence } from "./der.js";

function fromBase64(text: string): Output {
  const digits = text.replace(/\s|=/g, "");
  const bytes = new Uint8Array((digits.length * 3) >> 2);
  let invalid = 0;
  for (let i = 0, pending = 0; i < digits.length; i++) {
    const code = digits.charCodeAt(i);
    const range = (low: number, high: number, first: number): number =>
      within(code, low, high) & (code - low + first + 1);
    const standard =
      range(65, 90, 0) | range(97, 122, 26) | range(48, 57, 52) | range(43, 43, 62) | range(47, 47, 63);
    const value = (standard | range(45, 45, 62) | range(95, 95, 63)) - 1;
    invalid |= value;
    pending = (pending << 6) | value;
    if (i % 4) bytes[(3 * i - 1) >> 2] = pending >> (6 - 2 * (i % 4));
  }
  return invalid < 0 ? fail("INVALID_KEY", "the key's text is not PEM, hex or base64") : bytes;
}

export function toPem(label: string, der: Uint8Array): string {
  const digits = new Uint8Array(4 * Math.ceil(der.length / 3)).map((_, i) => {
    const byte = (3 * i) >> 2;
    const value = (((der[byte] << 8) | der[byte + 1]) >> (10 - ((6 * i) % 8))) & 63;
    const from = (least: number, shift: number): number => within(value, least, 63) & shift;
    return byte < der.length ? value + 65 + from(26, 6) + from(52, -75) + from(62, -15) + from(63, 3) : 61;
  });
  return `-----BEGIN ${label}-----\n${decodeUtf8(digits).replace(/.{1,64}/g, "$&\n")}-----END ${label}-----\n`;
}

/** The binary content of each PEM block, or of the whole. */
export function blocks(saved: Data): Uint8Array[] {
  if ((typeof saved === "string" ? saved : (saved = asBytes(saved, "the key"))).length > 1 << 24) {
    fail("TOO_LARGE", "the limit for a key file is 16 MiB");
  }
  if (typeof saved !== "string") {
    const bytes = saved as Uint8Array;
    // Dropping zeros and high bytes leaves the ASCII of UTF-8 or UTF-16, with or without a byte-order mark.
    const ascii = bytes.filter((byte) => within(byte, 1, 127));
    saved = decodeUtf8(ascii);
    // A raw number or point is shorter than any text, or holds many bytes that are not ASCII.
    const isText =
      ascii.length > 43 && (bytes[0] > 253 || bytes.length - ascii.length < 4) && !/[^\s -~]/.test(saved);
    if (sequence(bytes).length || !(isText || saved.includes("-----BEGIN"))) return [bytes];
  }
  const text = saved.replace(/\\[rn]|["']/g, " ");
  const found = text.split("-----BEGIN").slice(1);
  if (found.length) {
    if (text.includes("DEK-Info"))
      fail("INVALID_KEY", "convert this key's legacy encryption with openssl pkcs8 -topk8");
    return found.map((block) => {
      const [, body, end] = block.split("-----");
      return end?.startsWith("END") ? fromBase64(body) : fail("INVALID_KEY", "a PEM block has no END line");
    });
  }
  const digits = text.replace(/0x|[\s:,]/gi, "");
  return [/^[\da-f]*$/i.test(digits) ? fromHex((digits.length % 2 ? "0" : "") + digits) : fromBase64(text)];
}
