// Keys as people save them: binary, PEM, hex or base64.
//
// Every test of a character comes out alike for all digits. Regular expressions and searches for long
// strings are avoided, since engines run them on tables indexed by the text.

import { asBytes, type Data, fromHex, isHexDigit, type Output, within } from "../bytes.js";
import { badKey, fail } from "../errors.js";
import { decodeUtf8, encodeUtf8 } from "../utf8.js";
import { sequence } from "./der.js";

const DASHES = "-----";
/** Quotes, comma, colon, equals sign and backslash. */
const PUNCTUATION = [34, 39, 44, 58, 61, 92];

/** The text's codes, without white space, punctuation or escaped line breaks. */
function digitsOf(text: string): Output {
  for (const space of "\ufeff\u00a0\u3000") text = text.split(space).join("");
  return encodeUtf8(text).filter(
    (code, i, codes) =>
      code > 32 && !PUNCTUATION.includes(code) && !(codes[i - 1] === 92 && (code === 110 || code === 114)),
  );
}

function fromBase64(digits: Uint8Array): Output {
  const bytes = new Uint8Array((digits.length * 3) >> 2);
  let [invalid, pending] = [0, 0];
  digits.forEach((code, i) => {
    const range = (low: number, high: number, first: number): number =>
      within(code, low, high) & (code - low + first + 1);
    const standard =
      range(65, 90, 0) | range(97, 122, 26) | range(48, 57, 52) | range(43, 43, 62) | range(47, 47, 63);
    const value = (standard | range(45, 45, 62) | range(95, 95, 63)) - 1;
    invalid |= value;
    pending = (pending << 6) | value;
    if (i % 4) bytes[(3 * i - 1) >> 2] = pending >> (6 - 2 * (i % 4));
  });
  return invalid < 0 ? badKey("the key's text is not PEM, hex or base64") : bytes;
}

/** Hex, perhaps with 0x before any digits, or else base64. */
function fromDigits(digits: Uint8Array): Output {
  const endsPrefix = (i: number): number => within(digits[i - 1], 48, 48) & within(digits[i] | 32, 120, 120);
  if (!digits.reduce((all, code, i) => all & (isHexDigit(code) | endsPrefix(i)), -1))
    return fromBase64(digits);
  const hex = decodeUtf8(digits.filter((_, i) => !(endsPrefix(i) | endsPrefix(i + 1))));
  return fromHex(hex.length % 2 ? `0${hex}` : hex);
}

export function toPem(label: string, der: Uint8Array): string {
  const digits = new Uint8Array(4 * Math.ceil(der.length / 3)).map((_, i) => {
    const byte = (3 * i) >> 2;
    const value = (((der[byte] << 8) | der[byte + 1]) >> (10 - ((6 * i) % 8))) & 63;
    const from = (least: number, shift: number): number => within(value, least, 63) & shift;
    return byte < der.length ? value + 65 + from(26, 6) + from(52, -75) + from(62, -15) + from(63, 3) : 61;
  });
  let text = `-----BEGIN ${label}-----\n`;
  for (let i = 0; i < digits.length; i += 64) text += `${decodeUtf8(digits.subarray(i, i + 64))}\n`;
  return `${text}-----END ${label}-----\n`;
}

/** The binary content of each PEM block, or of the whole. */
export function blocks(saved: Data): Uint8Array[] {
  if ((typeof saved === "string" ? saved : (saved = asBytes(saved, "the key"))).length > 1 << 24) {
    fail("TOO_LARGE", "the limit for a key file is 16 MiB");
  }
  if (typeof saved !== "string") {
    const bytes = saved as Uint8Array;
    if (bytes.length < 34 || sequence(bytes).length) return [bytes];
    // Dropping zeros and high bytes leaves the ASCII of UTF-8 or UTF-16, with or without a byte-order mark.
    const ascii = bytes.filter((byte) => within(byte, 1, 127));
    saved = decodeUtf8(ascii);
    // A raw point holds many bytes that are not ASCII.
    const isText = (bytes[0] > 253 || bytes.length - ascii.length < 4) && ascii.every((code) => code > 8);
    if (!isText && !saved.includes(DASHES)) return [bytes];
  }
  const parts = saved.split(DASHES);
  const found = parts.flatMap((part, i) => {
    if (!part.startsWith("BEGIN")) return [];
    if (!parts[i + 2]?.startsWith("END")) badKey("a PEM block has no END line");
    if (parts[i + 1].includes(":")) {
      badKey("convert this key's legacy encryption with openssl pkcs8 -topk8");
    }
    return fromBase64(digitsOf(parts[i + 1]));
  });
  return found.length ? found : [fromDigits(digitsOf(saved))];
}
