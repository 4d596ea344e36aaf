import { demand, fail } from "./errors.js";
import { decodeUtf8, encodeUtf8, encodeUtf8Into } from "./utf8.js";

/** Binary input. It is never changed or kept. */
export type Bytes = ArrayBufferView | ArrayBuffer;
/** Binary input, or text that is taken as UTF-8. */
export type Data = Bytes | string;
/** Binary output, in a buffer of its own. */
export type Output = ReturnType<Uint8Array["slice"]>;

export const EMPTY: Output = new Uint8Array();
export const MAX_LENGTH = 1 << 28;

export function asBytes(value: Bytes, what: string, lengths?: readonly number[]): Uint8Array {
  if (!ArrayBuffer.isView(value)) {
    // A buffer from another realm fails `instanceof`.
    demand({}.toString.call(value) === "[object ArrayBuffer]", `${what} must be bytes`);
    value = new Uint8Array(value);
  } else if (!(value instanceof Uint8Array)) {
    value = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  const { length } = value as Uint8Array;
  if (lengths)
    demand(lengths.includes(length), `${what} must be ${lengths.join(" or ")} bytes, not ${length}`);
  return value as Uint8Array;
}

export const asData = (value: Data, what: string): Uint8Array =>
  typeof value === "string" ? encodeUtf8(value) : asBytes(value, what);

const room = new Uint8Array(3 << 15);

/** Like `asData`, but only lends a text's bytes, since a browser is slow to hand out fresh memory. */
export function lent<T>(value: Data, use: (bytes: Uint8Array) => T): T {
  if (typeof value !== "string" || value.length > 1 << 15) return use(asData(value, "the data"));
  const bytes = encodeUtf8Into(value, room);
  try {
    return use(bytes);
  } finally {
    bytes.fill(0);
  }
}

/** `slack` allows for what encryption adds to a message. */
export function limited<T extends { length: number }>(input: T, slack = 0): T {
  if (input.length > MAX_LENGTH + slack) fail("TOO_LARGE", "the limit for one call is 256 MiB");
  return input;
}

/** Like `asData`, within the limit. Text too long for it is refused before it is encoded. */
export const asLimited = (value: Data, what: string): Uint8Array =>
  limited(asData(typeof value === "string" ? limited(value) : value, what));

export const totalLength = (parts: ArrayLike<number>[]): number =>
  parts.reduce((sum, part) => sum + part.length, 0);

export function concat(...parts: ArrayLike<number>[]): Output {
  const joined = new Uint8Array(totalLength(parts));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** Compares tags or keys in a time that depends only on their lengths. */
export function equalBytes(first: Bytes, second: Bytes): boolean {
  const a = asBytes(first, "an operand");
  const b = asBytes(second, "an operand");
  return a.length === b.length && !a.reduce((sum, byte, i) => sum | (byte ^ b[i]), 0);
}

/** -1 if `code` lies in [low, high], else 0. Digits may spell a key, so none is looked up. */
export const within = (code: number, low: number, high: number): number =>
  ((low - 1 - code) & (code - high - 1)) >> 31;

/** Hex passes through here in pieces, because a browser is slow to hand out fresh memory. */
const PIECE = 16384;
const scratch = new Uint8Array(2 * PIECE);
const [pairs, quads] = [new Uint16Array(scratch.buffer), new Int32Array(scratch.buffer)];

/** Lowercase hex. */
export function toHex(data: Bytes): string {
  let text = "";
  const bytes = asBytes(data, "the data");
  for (let start = 0; start < bytes.length; start += PIECE) {
    const length = Math.min(bytes.length - start, PIECE);
    // A `subarray` would make V8 move a short array out of its heap, which costs more than the rest.
    scratch.set(length < bytes.length ? bytes.subarray(start, start + length) : bytes);
    // Four digits at a time, in place and so from the end. Every host with WebAssembly is little-endian.
    for (let i = (length - 1) >> 1; i >= 0; i--) {
      const pair = (pairs[i] | (pairs[i] << 8)) & 0xff00ff;
      const nibbles = ((pair >> 4) | (pair << 8)) & 0xf0f0f0f;
      quads[i] = nibbles + 0x30303030 + (((nibbles + 0x6060606) >> 4) & 0x1010101) * 39;
    }
    text += decodeUtf8(scratch.subarray(0, 2 * length));
    scratch.fill(0, 0, 2 * length + 2);
  }
  return text;
}

/** -1 or 0, like `within`. */
export const isHexDigit = (code: number): number => within(code, 48, 57) | within(code | 32, 97, 102);

/** Reads hex in either case, and refuses anything else. */
export function fromHex(text: string): Output {
  demand(typeof text === "string", "hex must be a string");
  const bytes = new Uint8Array(text.length >> 1);
  let valid = (text.length & 1) - 1;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    valid &= isHexDigit(code);
    bytes[i >> 1] = (bytes[i >> 1] << 4) | ((code & 15) + 9 * (code >> 6));
  }
  return valid ? bytes : fail("INVALID_ENCODING", "hex must be pairs of the digits 0-9 and a-f");
}
