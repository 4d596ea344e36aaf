// sm-crypto's conventions for arguments and results.

import { asData, type Data, fromHex } from "../bytes.js";
import { type ErrorCode, fail, JadesealError } from "../errors.js";
import { decodeUtf8, encodeUtf8Into } from "../utf8.js";

/** Bytes, or a string that is text or hex according to the argument. */
export type Input = Data | readonly number[];

export const fromText = (value: Input): Uint8Array =>
  Array.isArray(value) ? Uint8Array.from(value) : asData(value as Data, "the data");

const room = new Uint8Array(3 << 15);

/** Like `fromText`, but only lends the bytes, since a browser is slow to hand out fresh memory. */
export function withText<T>(value: Input, use: (bytes: Uint8Array) => T): T {
  if (typeof value !== "string" || 3 * value.length > room.length) return use(fromText(value));
  const bytes = encodeUtf8Into(value, room);
  try {
    return use(bytes);
  } finally {
    bytes.fill(0);
  }
}

/** As in sm-crypto, an odd number of digits has lost a leading zero. */
export const fromDigits = (value: Input): Uint8Array =>
  typeof value === "string" ? fromHex(value.length % 2 ? `0${value}` : value) : fromText(value);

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
