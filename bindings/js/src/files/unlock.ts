// The core's own decryption of a key file, with every scheme that the command line reads.

import type { Data, Output } from "../bytes.js";
import { fail, JadesealError } from "../errors.js";
import binary from "../generated/keystore.js";
import { createModule } from "./module.js";

// A bundle that only encrypts keys leaves the module out.
const files = /* @__PURE__ */ createModule(binary);

export const initUnlock = (): Promise<void> => files.init();

export const wrongPassword = (): never =>
  fail("DECRYPTION_FAILED", "the password is wrong or the file is damaged");

/** PKCS#8 or SEC1, from PEM text or DER. Its errors have the codes of `jadeseal/keystore`. */
export function unlock(file: Data, password: Data): Output {
  try {
    return files.call("unlock", { file, password })[0];
  } catch (error) {
    if (!(error instanceof JadesealError)) throw error;
    if (error.code === "INVALID_PASSWORD") wrongPassword();
    if (error.code === "INVALID_ENCODING") fail("INVALID_KEY", error.message);
    throw error;
  }
}
