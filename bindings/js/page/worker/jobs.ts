// All that the page asks of the library. It runs in a worker.

import { equalBytes } from "../../src/bytes.js";
import {
  diagnoseCiphertext,
  type Diagnosis,
  inspect as reportOn,
  type Report,
} from "../../src/doctor/index.js";
import * as conversions from "./convert.js";
import { attempt, blaming, bytesOf, passwordIn, saved } from "./decode.js";
import { type Given, type Outcome, serve } from "./given.js";
import { generate, type Key, readPair } from "./keys.js";
import { files } from "./module.js";
import { explainKey, sign, verify } from "./signatures.js";
import { sm4Decrypt, sm4Encrypt } from "./sm4.js";

function samples(
  message: string,
  plaintext: string,
): { key: string; signature: Uint8Array; ciphertext: Uint8Array } {
  const key = generate("sm2");
  const [digest] = files.call("digest", { key, message });
  return {
    key,
    signature: files.call("sign_digest", { key, digest, encoding: "der" })[0],
    ciphertext: files.call("encrypt", { key, plaintext, layout: "c1c3c2" })[0],
  };
}

const encrypt = (key: Key, plaintext: Given, layout: string): Uint8Array =>
  files.call("encrypt", { key: key.der, plaintext: bytesOf(plaintext), layout })[0];

function decrypt({ der: key }: Key, given: Given): { diagnosis: Diagnosis; plaintext?: Uint8Array } {
  const diagnosis = blaming(given, () => diagnoseCiphertext({ key, ciphertext: saved(given) }));
  if (!diagnosis.holds) return { diagnosis };
  return { diagnosis, plaintext: files.call("decrypt", { key, ciphertext: bytesOf(given) })[0] };
}

function sm3(
  message: Given,
  key?: Given,
  expected?: Given,
): { value: Uint8Array; comparison?: Outcome<boolean> } {
  const [value] = files.call("sm3", { message: bytesOf(message), key: key && bytesOf(key) });
  return { value, comparison: expected && attempt(() => equalBytes(value, bytesOf(expected))) };
}

const inspect = (given: Given, password: Given, showSecrets: boolean): Report[] =>
  blaming(given, () => reportOn(saved(given), { password: passwordIn(password), showSecrets }));

export const jobs = {
  ...{ samples, generate, readPair, sign, verify, explainKey, encrypt, decrypt },
  ...{ sm3, sm4Encrypt, sm4Decrypt, inspect },
  ...conversions,
};
serve(jobs);
