// The functions, options and defaults of sm-crypto 0.5.

import { toHex } from "../bytes.js";
import { demand } from "../errors.js";
import { hash, hmac } from "../sm/sm3.js";
import { attempt, fromDigits, fromLimited, fromText, type Input } from "./convert.js";
import * as sm2 from "./sm2.js";
import * as sm4 from "./sm4.js";

/** SM3 in hex, or with any options HMAC-SM3, whose key is hex or bytes. */
function sm3(input: Input, options?: { key: Input; mode?: "hmac" }): string {
  if (!options) return toHex(hash(fromText(input)));
  demand((options.mode || "hmac") === "hmac", "invalid mode");
  const key = options.key && attempt(() => fromDigits(options.key));
  demand(key, "invalid key");
  return toHex(hmac(key, fromLimited(input)));
}

export { init } from "../sm/engine.js";
export * from "./types.js";
export { sm2, sm3, sm4 };
export default { sm2, sm3, sm4 };
