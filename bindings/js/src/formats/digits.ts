// Hex and base64 as people paste them.
//
// Every test of a character comes out alike for all digits. Regular expressions and searches for long
// strings are avoided, since engines run them on tables indexed by the text. A single range is a comparison.

import { EMPTY, fromHex, isHexDigit, type Output, within } from "../bytes.js";
import { badKey } from "../errors.js";
import { decodeUtf8, encodeUtf8 } from "../utf8.js";

/** Quotes, padding, and the escapes of a string literal. */
const LAYOUT = [..."\"'=", "\\n", "\\r", "\\t", "\\"];

/** The text's codes, without its layout or the spaces that web pages and word processors add. */
export function digitsOf(text: string): Uint8Array {
  // JSON writers escape some digits and the padding.
  text = text.split("\\u00").reduce((done, rest) => done + unescape(`%${rest.slice(0, 2)}`) + rest.slice(2));
  text = text.replace(/[\x80-\uffff]/g, (other) => other.replace(/[\s\x85\u200b-\u200f]/, ""));
  return encodeUtf8(LAYOUT.reduce((rest, part) => rest.split(part).join(""), text)).filter(
    (code) => code > 32,
  );
}

/** The sum of a measure of each code. */
export const sum = (codes: Uint8Array, measure: (code: number, i: number) => number): number =>
  codes.reduce((total, code, i) => total + measure(code, i), 0);

/** In either alphabet, or -1. */
export function base64Value(code: number): number {
  const range = (low: number, high: number, first: number): number =>
    within(code, low, high) & (code - low + first + 1);
  const standard =
    range(65, 90, 0) | range(97, 122, 26) | range(48, 57, 52) | range(43, 43, 62) | range(47, 47, 63);
  return (standard | range(45, 45, 62) | range(95, 95, 63)) - 1;
}

/** The bytes, unless some code is no digit or the last has bits left over. */
export function fromBase64(digits: Uint8Array): Output | undefined {
  const bytes = new Uint8Array((digits.length * 3) >> 2);
  let [invalid, pending] = [0, 0];
  digits.forEach((code, i) => {
    const value = base64Value(code);
    invalid |= value;
    pending = (pending << 6) | value;
    if (i % 4) bytes[(3 * i - 1) >> 2] = pending >> (6 - 2 * (i % 4));
  });
  return (invalid >> 6) | (pending & ((1 << ((6 * digits.length) % 8)) - 1)) ? undefined : bytes;
}

export function toBase64(bytes: Uint8Array): Output {
  return new Uint8Array(4 * Math.ceil(bytes.length / 3)).map((_, i) => {
    const byte = (3 * i) >> 2;
    const value = (((bytes[byte] << 8) | bytes[byte + 1]) >> (10 - ((6 * i) % 8))) & 63;
    const from = (least: number, shift: number): number => within(value, least, 63) & shift;
    return byte < bytes.length ? value + 65 + from(26, 6) + from(52, -75) + from(62, -15) + from(63, 3) : 61;
  });
}

/** -1 for a colon or a comma, else 0. */
const isSeparator = (code: number): number => within(code, 58, 58) | within(code, 44, 44);

/** Hex, perhaps in groups and with 0x before any of them. */
export function fromSpacedHex(digits: Uint8Array): Output | undefined {
  const endsPrefix = (i: number): number => within(digits[i - 1], 48, 48) & within(digits[i] | 32, 120, 120);
  const isLayout = (i: number): number => isSeparator(digits[i]) | endsPrefix(i) | endsPrefix(i + 1);
  if (sum(digits, (code, i) => 1 + (isHexDigit(code) | isLayout(i)))) return undefined;
  const groups = decodeUtf8(digits.map((code, i) => code & ~isLayout(i)))
    .split("\0")
    .filter((group) => group);
  // A whole number may have lost a leading zero, but `4:a:21` has lost some from its middle.
  if (groups[1] && groups.some((group) => group.length % 2))
    badKey("a group of hex digits is not whole bytes");
  const hex = groups.join("");
  // One key in 2^36 has more than eight leading zeros, so a shorter one was cut off.
  return hex.length < 56 ? EMPTY : fromHex(hex.length % 2 ? `0${hex}` : hex);
}
