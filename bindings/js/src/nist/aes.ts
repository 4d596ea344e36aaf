import { asBytes, type Bytes, type Data, type Output } from "../bytes.js";
import { type CipherOptions, crypt } from "../cipher.js";
import { copy } from "../engine.js";
import { checkChoice, demand, optionsOf } from "../errors.js";
import { engine } from "./engine.js";

/** GCM takes an IV of 12 bytes and writes a tag of 16. */
export type Options =
  { mode: "cbc"; iv: Bytes; padding?: "pkcs7" | "none" } | { mode: "gcm"; iv: Bytes; aad?: Data };

function run(key: Bytes, data: Data, options: CipherOptions, decrypting: 0 | 1): Output {
  const { mode, iv, tagLength = 16 } = optionsOf(options);
  if (checkChoice(mode as string, "mode", ["cbc", "gcm"]) === "gcm") asBytes(iv as Bytes, "the iv", [12]);
  demand(tagLength === 16, "tagLength must be 16");
  return crypt(engine, asBytes(key, "the key", [16, 24, 32]), data, options, decrypting, copy);
}

/** In GCM the tag follows the ciphertext, and an IV must never recur under one key. */
export const encrypt = (key: Bytes, data: Data, options: Options): Output => run(key, data, options, 0);

export const decrypt = (key: Bytes, ciphertext: Bytes, options: Options): Output =>
  run(key, ciphertext, options, 1);
