// What SM4 and AES do alike.

import { asBytes, asLimited, type Bytes, type Data, EMPTY, type Output } from "./bytes.js";
import type { Engine } from "./engine.js";
import { checkChoice, checkInteger, demand, fail, optionsOf } from "./errors.js";

/** In the order of wasm/src/sm4.rs. */
export const MODES = ["ecb", "cbc", "ctr", "gcm"] as const;

export interface CipherOptions {
  mode: (typeof MODES)[number];
  iv?: Bytes;
  padding?: "pkcs7" | "none";
  aad?: Data;
  tagLength?: number;
}

/** Gives what `read` makes of the result. */
export function crypt<T>(
  engine: Engine,
  key: Uint8Array,
  data: Data,
  options: CipherOptions,
  decrypting: 0 | 1,
  read: (result: Output) => T,
): T {
  const { mode, iv, padding, aad, tagLength } = optionsOf(options);
  const number = MODES.indexOf(checkChoice(mode as CipherOptions["mode"], "mode", MODES));
  const gcm = mode === "gcm";
  const inBlocks = number < 2;
  demand(gcm || (aad ?? tagLength) === undefined, "only gcm takes aad and tagLength");
  demand(inBlocks || (padding ?? "none") === "none", "only ecb and cbc take padding");
  demand(number || !iv, "ecb takes no iv");
  const start = number ? asBytes(iv as Bytes, "the iv", gcm ? undefined : [16]) : EMPTY;
  demand(!gcm || start.length, "the iv is empty");
  const padded = inBlocks && checkChoice(padding ?? "pkcs7", "padding", ["pkcs7", "none"]) === "pkcs7";
  const tag = gcm ? checkInteger(tagLength ?? 16, "tagLength", 12, 16) : 0;

  const input = decrypting ? asBytes(data as Bytes, "the ciphertext") : asLimited(data, "the data");
  const added = decrypting ? 0 : padded ? 16 - (input.length % 16) : tag;
  if ((inBlocks && (input.length + added) % 16) || input.length + added < (padded ? 16 : tag)) {
    fail(
      decrypting ? "INVALID_CIPHERTEXT" : "INVALID_ARGUMENT",
      `${input.length} bytes are ${gcm ? "too few for the tag" : "not whole blocks of 16"}`,
    );
  }
  const inputs = [key, start, asLimited(aad ?? EMPTY, "aad"), input];
  return engine.callReading(
    read,
    "cipher",
    inputs,
    [number, decrypting, padded ? decrypting : tag],
    added,
  )[0];
}
