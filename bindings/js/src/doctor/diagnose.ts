// Why a check fails. Keys, signatures and ciphertexts are taken as people save them.

import { asBytes, type Data, type Output, toHex } from "../bytes.js";
import { demand } from "../errors.js";
import { FILE_OPTIONS, type FileOptions, flag, type Key, known, reading } from "../files/inputs.js";
import type { Layout } from "../sm/ciphertext.js";
import { parsed } from "./json.js";
import { files } from "./module.js";

/** One mismatch, and what makes this sample work in each library. */
export interface Finding {
  cause: string;
  /** On Jadeseal's command line. */
  jadeseal: string;
  smCrypto: string;
  bouncyCastle: string;
  openssl: string;
}

export interface Diagnosis {
  /** Whether the sample works as it was given. */
  holds: boolean;
  summary: string;
  /** The mismatches that together explain a failure; or, if it holds, what other libraries need. */
  findings: Finding[];
}

/** @internal */
export function diagnosis(outputs: Output[]): Diagnosis {
  const { ok, summary, findings } = parsed<Diagnosis & { ok: boolean }>(outputs);
  return { holds: ok, summary, findings };
}

export interface SignatureSample extends Pick<FileOptions, "password" | "curve" | "role"> {
  key: Key;
  message: Data;
  /** Bytes, hex or base64. */
  signature: Data;
  /** The SM2 signer ID. */
  id?: Data;
  /** By default, either. */
  encoding?: "der" | "raw";
  /** Whether `message` is the digest e. */
  isDigest?: boolean;
}

export function diagnoseSignature(sample: SignatureSample): Diagnosis {
  const all = known(
    sample,
    "key",
    "message",
    "signature",
    "id",
    "encoding",
    "isDigest",
    "password",
    "curve",
    "role",
  );
  const { message, signature, id, encoding } = all;
  const given = { message, signature, id, encoding, isDigest: flag(all.isDigest) };
  return diagnosis(reading(files.call, "diagnose_signature", all, given, all.key));
}

export interface CiphertextSample extends FileOptions {
  /** The private key. */
  key: Key;
  /** Bytes, hex or base64. */
  ciphertext: Data;
  /** By default, any. */
  layout?: Layout;
}

export function diagnoseCiphertext(sample: CiphertextSample): Diagnosis {
  const all = known(sample, "key", "ciphertext", "layout", ...FILE_OPTIONS);
  const given = { ciphertext: all.ciphertext, layout: all.layout };
  return diagnosis(reading(files.call, "diagnose_ciphertext", all, given, all.key));
}

/** A string is meant to be hex, as in sm-crypto, and the ciphertext may be base64 too. */
export interface Sm4Sample {
  mode: "ecb" | "cbc" | "ctr" | "cfb" | "ofb" | "gcm" | "ccm" | "xts-ieee" | "xts-gb";
  /** For ECB and CBC, by default `pkcs7`. */
  padding?: "pkcs7" | "none";
  key: Data;
  iv?: Data;
  aad?: Data;
  /** With a tag of 16 bytes at its end, in GCM and CCM. */
  ciphertext: Data;
}

export function diagnoseSm4(sample: Sm4Sample): Diagnosis {
  const all = known(sample, "mode", "padding", "key", "iv", "aad", "ciphertext");
  const { mode, padding, key, ciphertext } = all;
  demand(!padding || padding === "none" || padding === "pkcs7", "padding must be one of pkcs7, none");
  const isPadded = padding ? padding === "pkcs7" : mode === "ecb" || mode === "cbc";
  const typed = (value: Data = "", what: string): string =>
    typeof value === "string" ? value : toHex(asBytes(value, what));
  return diagnosis(
    files.call("diagnose_sm4", {
      mode: isPadded ? `${mode}-pkcs7` : mode,
      key,
      keyIsText: flag(typeof key === "string"),
      iv: typed(all.iv, "iv"),
      aad: typed(all.aad, "aad"),
      ciphertext,
      ciphertextIsText: flag(typeof ciphertext === "string"),
    }),
  );
}
