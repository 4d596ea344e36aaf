import { type Curve, diagnoseSignature, type Diagnosis } from "../../src/doctor/index.js";
import { attempt, blaming, bytesOf, saved } from "./decode.js";
import type { Given } from "./given.js";
import type { Key } from "./keys.js";
import { files } from "./module.js";

export type Encoding = "der" | "raw";

/** A message and its signer's ID; or, with no ID, the digest e. */
export interface Signed {
  message: Given;
  id?: Given;
}

const idFor = (curve: Curve, { id }: Signed): Uint8Array | undefined =>
  id && curve === "sm2" ? bytesOf(id) : undefined;

function digestOf(key: Key, signed: Signed): Uint8Array {
  const message = bytesOf(signed.message);
  if (!signed.id) return blaming(signed.message, () => files.call("read_digest", { message })[0]);
  const inputs = { key: key.der, message, id: idFor(key.curve, signed) };
  return blaming(signed.id, () => files.call("digest", inputs)[0]);
}

export function sign(
  key: Key,
  signed: Signed,
  encoding: Encoding,
): Record<"signature" | "digest", Uint8Array> {
  const digest = digestOf(key, signed);
  return { signature: files.call("sign_digest", { key: key.der, digest, encoding })[0], digest };
}

export function verify(
  key: Key,
  signed: Signed,
  signature: Given,
  encoding: Encoding | undefined,
): { diagnosis: Diagnosis; digest: Uint8Array } {
  const digest = digestOf(key, signed);
  const sample = {
    key: key.der,
    message: signed.id ? bytesOf(signed.message) : digest,
    signature: saved(signature),
    id: idFor(key.curve, signed),
    isDigest: !signed.id,
    encoding,
  };
  return { diagnosis: blaming(signature, () => diagnoseSignature(sample)), digest };
}

/** What the doctor makes of a public key that was refused, if it can name a cause, such as another curve. */
export function explainKey(
  key: Given,
  curve: Curve,
  signed: Signed,
  signature: Given,
): Diagnosis | undefined {
  const { value } = attempt(() =>
    diagnoseSignature({
      key: saved(key),
      curve,
      message: bytesOf(signed.message),
      signature: saved(signature),
      isDigest: !signed.id,
    }),
  );
  return value && !value.holds && value.findings.length ? value : undefined;
}
