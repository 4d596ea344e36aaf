// From what a box holds to bytes, with faults laid at that box.

import { toHex } from "../../src/bytes.js";
import { type Given, type Outcome, problemOf } from "./given.js";
import { files } from "./module.js";

export function blaming<T>({ label }: Given, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw { ...problemOf(error), label: problemOf(error).label ?? label };
  }
}

export function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

/**
 * For the library's readers, which find the form by themselves. A chosen form is checked here and handed on
 * as hex, since bare keys are not read from binary, and bytes that spell hex must not be decoded again.
 */
export function saved(given: Given): Uint8Array | string {
  if (given.form === "auto") return given.bytes;
  const bytes = bytesOf(given);
  // By length first, so that nothing branches on the bytes of a private number.
  const isPem = bytes.length > 65 && toHex(bytes.subarray(0, 5)) === "2d2d2d2d2d";
  return isPem ? bytes : toHex(bytes);
}

export function bytesOf(given: Given): Uint8Array {
  const { form, bytes: text } = given;
  if (form === "text" || !text.length) return text;
  return blaming(given, () => files.call("decode", { form, text })[0]);
}

/** An empty box gives no password. A final line end comes from an editor or the Enter key, and is no part of one. */
export function passwordIn(given: Given): Uint8Array | string | undefined {
  if (!given.bytes.length) return undefined;
  return given.form === "text" ? new TextDecoder().decode(given.bytes).replace(/\r?\n$/, "") : bytesOf(given);
}
