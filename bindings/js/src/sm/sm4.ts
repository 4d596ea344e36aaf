import { engine } from "./engine.js";
import { asBytes, type Bytes, type Data, type Output } from "../bytes.js";
import { crypt } from "../cipher.js";
import { copy } from "../engine.js";

/** Choose GCM unless a protocol dictates another: only it detects altered data. */
export type Options =
  | { mode: "ecb"; padding?: "pkcs7" | "none" }
  | { mode: "cbc"; iv: Bytes; padding?: "pkcs7" | "none" }
  | { mode: "ctr"; iv: Bytes }
  | { mode: "gcm"; iv: Bytes; aad?: Data; tagLength?: number };

/** In GCM the tag follows the ciphertext, and an IV must never recur under one key. */
export const encrypt = (key: Bytes, data: Data, options: Options): Output =>
  crypt(engine, asBytes(key, "the key", [16]), data, options, 0, copy);

export const decrypt = (key: Bytes, ciphertext: Bytes, options: Options): Output =>
  crypt(engine, asBytes(key, "the key", [16]), ciphertext, options, 1, copy);
