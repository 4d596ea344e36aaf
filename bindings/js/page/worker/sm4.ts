import { toHex } from "../../src/bytes.js";
import { diagnoseSm4, type Diagnosis, type Sm4Sample } from "../../src/doctor/index.js";
import { flag } from "../../src/files/inputs.js";
import { attempt, bytesOf } from "./decode.js";
import type { Given, Outcome } from "./given.js";
import { files } from "./module.js";

export interface Sm4Settings extends Pick<Sm4Sample, "mode" | "padding"> {
  key: Given;
  iv?: Given;
  aad?: Given;
}

/** The doctor decrypts a few hundred times, which for this much takes seconds. */
const MOST_DIAGNOSED = 1 << 20;

function apply({ mode, padding, key, iv, aad }: Sm4Settings, data: Given, decrypts: boolean): Uint8Array {
  return files.call("sm4", {
    mode: padding === "pkcs7" ? `${mode}-pkcs7` : mode,
    key: bytesOf(key),
    iv: iv && bytesOf(iv),
    aad: aad && bytesOf(aad),
    data: bytesOf(data),
    decrypts: flag(decrypts),
  })[0];
}

export const sm4Encrypt = (settings: Sm4Settings, plaintext: Given): Uint8Array =>
  apply(settings, plaintext, false);

/** Hex goes as it was typed, so that the doctor can try it as text. */
const asTyped = (given: Given): string | Uint8Array =>
  given.form === "hex" ? new TextDecoder().decode(given.bytes) : bytesOf(given);

export function sm4Decrypt(
  settings: Sm4Settings,
  ciphertext: Given,
): { outcome: Outcome<Uint8Array>; diagnosis?: Diagnosis } {
  const { mode, padding, key, iv, aad } = settings;
  const diagnose = (): Diagnosis | undefined => {
    const bytes = bytesOf(ciphertext);
    if (bytes.length > MOST_DIAGNOSED) return undefined;
    // The doctor takes an IV only in hex, and would call these 32 digits encoded twice.
    if (iv?.form === "text" && iv.bytes.length === 32) return undefined;
    const sample = { key: asTyped(key), iv: iv && asTyped(iv), aad: aad && asTyped(aad) };
    return diagnoseSm4({ mode, padding, ...sample, ciphertext: toHex(bytes) });
  };
  return { outcome: attempt(() => apply(settings, ciphertext, true)), diagnosis: attempt(diagnose).value };
}
