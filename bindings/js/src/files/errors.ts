// The errors of crates/api, as the package's.

import { type ErrorCode, fail, JadesealError } from "../errors.js";

/** The rule that a certificate or a message broke. Later releases may add rules. */
export type Rule =
  | "signature"
  | "signer-id"
  | "unknown-issuer"
  | "not-yet-valid"
  | "expired"
  | "not-ca"
  | "path-length"
  | "key-usage"
  | "name-constraint"
  | "extension"
  | "revoked"
  | "revocation-unknown"
  | "search-limit"
  | "content"
  | "recipient"
  | "policy"
  | "name"
  | "signer"
  | "other";

/** What was read does not hold. Its `code` is `REJECTED`. */
export class RejectedError extends JadesealError {
  constructor(
    readonly rule: Rule,
    message: string,
  ) {
    super("REJECTED", message);
  }
}

const CODES: Record<string, ErrorCode | undefined> = {
  key: "INVALID_KEY",
  password: "INVALID_PASSWORD",
  signature: "INVALID_SIGNATURE",
  ciphertext: "DECRYPTION_FAILED",
  tag: "DECRYPTION_FAILED",
  exchange: "EXCHANGE_FAILED",
  entropy: "NO_ENTROPY",
  format: "INVALID_ENCODING",
  limit: "TOO_LARGE",
  memory: "TOO_LARGE",
};

export function raise([kind, rule, message]: string[]): never {
  if (kind === "rejected") throw new RejectedError((rule || "other") as Rule, message);
  fail(CODES[kind] || "INVALID_ARGUMENT", message);
}
