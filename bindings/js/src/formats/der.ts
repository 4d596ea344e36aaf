// Strict DER, one level at a time.

import { concat, EMPTY, fromHex, type Output, totalLength } from "../bytes.js";

export const INTEGER = 2;
export const BIT_STRING = 3;
export const OCTET_STRING = 4;
export const OID = 6;
export const SEQUENCE = 0x30;

export interface Element {
  tag: number;
  body: Uint8Array;
}

function header(tag: number, length: number): number[] {
  const digits = [];
  for (let rest = length; rest; rest >>>= 8) digits.unshift(rest & 255);
  return length < 128 ? [tag, length] : [tag, 128 + digits.length, ...digits];
}

export function encode(tag: number, ...parts: ArrayLike<number>[]): Output {
  return concat(header(tag, totalLength(parts)), ...parts);
}

export const encodeOid = (hex: string): Output => encode(OID, fromHex(hex));

/** From a public, unsigned, big-endian number. */
export function encodeInteger(number: Uint8Array): Output {
  while (number.length > 1 && !number[0]) number = number.slice(1);
  return encode(INTEGER, number[0] > 127 ? [0] : [], number);
}

/**
 * The elements that fill `bytes` exactly, or none. No structure read here has more than 16.
 * A whole file may end in white space or zeros, as editors and tokens leave it.
 */
export function elements(bytes: Uint8Array = EMPTY, isFile?: boolean): Element[] {
  const found = [];
  while (isFile ? bytes.some((byte) => byte > 32) : bytes.length) {
    const start = bytes[1] > 127 ? bytes[1] - 126 : 2;
    const length =
      start > 2 ? bytes.subarray(2, start).reduce((sum, digit) => sum * 256 + digit, 0) : bytes[1];
    const fits = start + length <= bytes.length && header(0, length).length === start && bytes[1] !== 128;
    if (!fits || found.length > 15) return [];
    found.push({ tag: bytes[0], body: bytes.subarray(start, start + length) });
    bytes = bytes.subarray(start + length);
  }
  return found;
}

/** The members of the one sequence that `bytes` holds, or none. */
export function sequence(bytes?: Uint8Array, isFile?: boolean): Element[] {
  const outer = elements(bytes, isFile);
  return outer.length === 1 && outer[0].tag === SEQUENCE ? elements(outer[0].body) : [];
}

export const startsWithTags = (members: Element[], ...tags: number[]): boolean =>
  tags.every((tag, i) => members[i]?.tag === tag);

/** A number of up to 32 bytes, perhaps after a sign byte, at its full width. */
export function fixedWidth(number: Uint8Array): Output | undefined {
  if (number.length === 33 && !number[0]) number = number.subarray(1);
  return number.length > 32 ? undefined : concat(new Uint8Array(32 - number.length), number);
}

/** The first two members as 32 bytes each, if they are minimal, unsigned INTEGERs that fit. */
export function numberPair(members: Element[]): Output | undefined {
  const [first, second] = members.slice(0, 2).map(({ tag, body }) => {
    const isMinimal = body[0] || body.length < 2 || body[1] > 127;
    return tag === INTEGER && body[0] < 128 && isMinimal && fixedWidth(body);
  });
  return first && second ? concat(first, second) : undefined;
}

/** A `subarray` would make V8 move the pair out of its heap, which costs more than a copy. */
export const encodePair = (pair: Uint8Array, ...more: Uint8Array[]): Output =>
  encode(SEQUENCE, encodeInteger(pair.slice(0, 32)), encodeInteger(pair.slice(32)), ...more);
