import { asBytes, type Bytes, type Output } from "../bytes.js";
import { checkChoice, fail, optionsOf } from "../errors.js";
import { encodePair, numberPair, sequence } from "./der.js";

export interface SignatureOptions {
  /** `der`, the default, or `raw`: r and then s, 32 bytes each. */
  encoding?: "der" | "raw";
}

const isRaw = (options?: SignatureOptions): boolean =>
  checkChoice(optionsOf(options).encoding ?? "der", "encoding", ["der", "raw"]) === "raw";

export const writeSignature = (raw: Output, options?: SignatureOptions): Output =>
  isRaw(options) ? raw : encodePair(raw);

export function readSignature(signature: Bytes, options?: SignatureOptions): Uint8Array {
  const bytes = asBytes(signature, "the signature");
  if (isRaw(options))
    return bytes.length === 64 ? bytes : fail("INVALID_SIGNATURE", "a raw signature is 64 bytes");
  const members = sequence(bytes);
  return (
    (members.length === 2 && numberPair(members)) ||
    fail(
      "INVALID_SIGNATURE",
      "the signature is not strict DER" + (bytes.length === 64 ? ': try encoding "raw"' : ""),
    )
  );
}
