// Time stamps of RFC 3161. Sending a request to an authority is left to the caller.

import { type Data, type Output, toHex } from "../bytes.js";
import { dateIn, known } from "../files/inputs.js";
import { decodeUtf8 } from "../utf8.js";
import {
  type Certificate,
  certificateFiles,
  type Certificates,
  certificatesIn,
  TRUST,
  type Trust,
  trustArguments,
} from "./certificate.js";
import { files } from "./module.js";

export interface RequestOptions {
  /** By default `sm3`. */
  hash?: "sm3" | "sha256";
  /** The OID of the policy to stamp under. */
  policy?: string;
}

/** A request in DER, with a random nonce. Authorities take it by POST, as `application/timestamp-query`. */
export function request(content: Data, options?: RequestOptions): Output {
  const { hash, policy } = known(options, "hash", "policy");
  return files.call("timestamp_request", { content, hash, policy })[0];
}

/** At least one of `content` and `request` is needed. */
export interface VerifyOptions extends Trust {
  /** What must have been stamped. */
  content?: Data;
  /** The request that it must answer, nonce and policy included. */
  request?: Data;
  /** If there are some, the authority must be one of them. */
  signers?: Certificates;
}

/** A stamp that holds. */
export interface TimeStamp {
  /** The second that it vouches for. */
  time: Date;
  authority: Certificate;
  /** In hex. */
  serial: string;
  /** An OID. */
  policy: string;
}

/** Takes an authority's response, or the token inside one. It throws unless the stamp holds. */
export function verify(response: Data, options: VerifyOptions): TimeStamp {
  const all = known(options, ...TRUST, "content", "request", "signers");
  const [time, serial, policy, ...authority] = files.call("timestamp_verify", {
    response,
    content: all.content,
    request: all.request,
    signers: certificateFiles(all.signers),
    ...trustArguments(all),
  });
  return {
    time: dateIn(time),
    authority: certificatesIn(authority)[0],
    serial: toHex(serial),
    policy: decodeUtf8(policy),
  };
}
