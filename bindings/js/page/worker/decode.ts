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

/** The library finds out by itself what form a saved thing is in, so `auto` stays as it is. */
export const saved = (given: Given): Uint8Array => (given.form === "auto" ? given.bytes : bytesOf(given));

/** Bare numbers and points are read only from hex, and whatever else can be too. */
export function savedKey(given: Given): Uint8Array | string {
  return given.form === "auto" ? given.bytes : toHex(bytesOf(given));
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
