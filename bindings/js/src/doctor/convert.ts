// Keys, signatures and SM2 ciphertexts, from any form that people save into a chosen one.

import type { Data, Output } from "../bytes.js";
import {
  FILE_OPTIONS,
  type FileOptions,
  figure,
  flag,
  type Key,
  known,
  type Protection,
  reading,
} from "../files/inputs.js";
import type { Layout } from "../sm/ciphertext.js";
import { files } from "./module.js";

export interface PrivateKeyOptions extends FileOptions, Protection {
  /** PKCS#8 as `pem` or `der`, the PEM of `sec1`, or the `raw` number. */
  to: "pem" | "der" | "sec1" | "raw";
  /** Encrypts PKCS#8. Without it, the result has no password. */
  newPassword?: Data;
}

export function privateKey(key: Key, options: PrivateKeyOptions): Output {
  const all = known(options, "to", "newPassword", "cipher", "iterations", ...FILE_OPTIONS);
  const { to, newPassword, cipher, iterations } = all;
  return reading(
    files.call,
    "convert_private_key",
    all,
    { to, newPassword, cipher, iterations: figure(iterations) },
    key,
  )[0];
}

export interface PublicKeyOptions extends FileOptions {
  /** SubjectPublicKeyInfo as `pem` or `der`, or the point. */
  to: "pem" | "der" | "raw" | "compressed";
}

/** Also takes a certificate or a private key. A bare number is taken for a private key, with a warning. */
export function publicKey(key: Key, options: PublicKeyOptions): Output {
  const all = known(options, "to", ...FILE_OPTIONS);
  return reading(files.call, "convert_public_key", all, { to: all.to }, key)[0];
}

export interface Repair {
  /** Also reads wrong sign bytes, long lengths, trailing bytes and numbers of the wrong width. */
  repair?: boolean;
}

export function signature(saved: Data, options: Repair & { to: "der" | "raw" }): Output {
  const { to, repair } = known(options, "to", "repair");
  return files.call("convert_signature", { signature: saved, to, repair: flag(repair) })[0];
}

export interface CiphertextOptions extends Repair, FileOptions {
  to: Layout;
  /** The present order. Unless the ciphertext is DER, this or `key` is needed. */
  from?: "c1c3c2" | "c1c2c3";
  /** The private key, which finds the order by decrypting. */
  key?: Key;
}

export function ciphertext(saved: Data, options: CiphertextOptions): Output {
  const all = known(options, "to", "from", "key", "repair", ...FILE_OPTIONS);
  const given = { ciphertext: saved, to: all.to, from: all.from, repair: flag(all.repair) };
  return reading(files.call, "convert_ciphertext", all, given, all.key)[0];
}
