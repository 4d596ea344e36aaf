import type { Output } from "../bytes.js";
import { decodeUtf8 } from "../utf8.js";

function renamed(_: string, value: unknown): unknown {
  if (typeof value !== "object" || !value || Array.isArray(value)) return value;
  const object: Record<string, unknown> = {};
  for (const [name, member] of Object.entries(value)) {
    object[name.replace(/_(.)/g, (_, initial: string) => initial.toUpperCase())] = member;
  }
  return object;
}

/** The command line's JSON, with `smCrypto` for `sm_crypto`. It wipes the bytes, which may spell a key. */
export function parsed<T>([json]: Output[]): T {
  const text = decodeUtf8(json);
  json.fill(0);
  return JSON.parse(text, renamed);
}
