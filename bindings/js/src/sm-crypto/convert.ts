// sm-crypto's conventions for arguments and results.

import { asData, type Data, fromHex, lent, limited } from "../bytes.js";
import { type ErrorCode, fail, JadesealError } from "../errors.js";
import { decodeUtf8 } from "../utf8.js";

/** Bytes, or a string that is text or hex according to the argument. */
export type Input = Data | readonly number[] | ArrayLike<number>;

const isList = (value: Input): value is ArrayLike<number> =>
  typeof value === "object" && !ArrayBuffer.isView(value) && "length" in Object(value);

export const fromText = (value: Input): Uint8Array =>
  isList(value) ? Uint8Array.from(value) : asData(value, "the data");

/** Like `fromText`, within the limit, which is checked before any copy is made. */
export const fromLimited = (value: Input): Uint8Array =>
  limited(fromText(typeof value === "string" || isList(value) ? limited(value) : value));

/** Like `fromText`, but only lends the bytes. */
export const withText = <T>(value: Input, use: (bytes: Uint8Array) => T): T =>
  lent(typeof value === "string" ? limited(value) : fromLimited(value), (bytes) => use(limited(bytes)));

/** As in sm-crypto's SM2 and HMAC, and in v2, an odd number of digits has lost a leading zero. */
export const fromDigits = (value: Input): Uint8Array =>
  typeof value === "string" ? fromHex(value.length % 2 ? `0${value}` : value) : fromText(value);

/** A ciphertext as hex or bytes. Its limit is checked before any copy is made. */
export function fromCiphertext(value: Input): Uint8Array {
  const isText = typeof value === "string";
  limited(isText ? { length: value.length / 2 } : isList(value) ? value : fromText(value), 128);
  return fromDigits(value);
}

export function toText(bytes: Uint8Array): string {
  try {
    return decodeUtf8(bytes);
  } catch {
    return fail("INVALID_ENCODING", "Malformed UTF-8 data");
  }
}

const PLATFORM_FAULTS: ErrorCode[] = ["UNSUPPORTED_PLATFORM", "NO_ENTROPY", "TOO_LARGE"];

/** The result, or `undefined` if the input was at fault. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof JadesealError && !PLATFORM_FAULTS.includes(error.code)) return undefined;
    throw error;
  }
}
