// A client's message as the server sees it, before deciding whether to answer.

import { asBytes, type Bytes, type Output, toHex } from "../bytes.js";
import { hide } from "../hidden.js";
import { decodeUtf8 } from "../utf8.js";
import { files } from "./module.js";
import type { Purpose } from "./share.js";

/** `continue` goes to the open exchange with the request's ID. Later releases may add more. */
export type Operation = "generate" | "sign" | "sign-digest" | "decrypt" | "refresh" | "continue";

/** What a client's message asks for. Nothing in it is proved yet, but an exchange that succeeds did this. */
export class Request {
  readonly operation: Operation;
  /** The name that the client gave the exchange, in 32 hex digits. */
  readonly exchangeId: string;
  /** What a new key is to be for. */
  readonly purpose?: Purpose;
  /** The point of the key whose share is needed. */
  readonly publicKey?: Output;
  /** e, the value to be signed. */
  readonly digest?: Output;
  /** The signer ID, for `sign`. */
  readonly id?: Output;
  /** The message to be signed, for `sign`. */
  readonly message?: Output;

  constructor(message: Bytes) {
    const bytes = asBytes(message, "the message");
    const [operation, purpose, exchangeId, key, digest, id, shown] = files.call("read_request", {
      message: bytes,
    });
    // A copy, so that what is answered is what the policy saw.
    hide(this, new Uint8Array(bytes));
    this.operation = decodeUtf8(operation) as Operation;
    this.exchangeId = toHex(exchangeId);
    if (purpose.length) this.purpose = decodeUtf8(purpose) as Purpose;
    if (key.length) this.publicKey = key;
    if (digest.length) this.digest = digest;
    if (this.operation === "sign") [this.id, this.message] = [id, shown];
  }
}
