// Signed and enveloped data of GB/T 35275 and PKCS#7. Messages are read in any form, and written in DER.

import type { Data, Output } from "../bytes.js";
import {
  FILE_OPTIONS,
  type FileOptions,
  fileOf,
  flag,
  type Key,
  known,
  reading,
  seconds,
} from "../files/inputs.js";
import { decodeUtf8 } from "../utf8.js";
import {
  type Certificate,
  certificateFile,
  certificateFiles,
  type Certificates,
  certificatesIn,
  TRUST,
  type Trust,
  trustArguments,
} from "./certificate.js";
import { files } from "./module.js";

/**
 * Whose OIDs are written: those of GB/T 35275, the default, or those of PKCS#7. With the latter, an
 * envelope is for OpenSSL (`pkcs`) or for Bouncy Castle, which cannot read each other's.
 */
export type Oids = "gb" | "pkcs" | "bouncy-castle";

export interface SignOptions extends FileOptions {
  key: Key;
  /** They go into the message. One must be the key's, and allow signing. */
  certificates: Certificates;
  /** Leaves the content out of the message. */
  detached?: boolean;
  /** Signs attributes: the content's type, its digest and this time. */
  signingTime?: Date;
  oids?: Oids;
  /** The SM2 signer ID. */
  id?: Data;
}

export function sign(content: Data, options: SignOptions): Output {
  const all = known(options, "key", "certificates", "detached", "signingTime", "oids", "id", ...FILE_OPTIONS);
  const given = {
    content,
    certificates: certificateFiles(all.certificates),
    detached: flag(all.detached),
    signingTime: all.signingTime && seconds(all.signingTime, "signingTime"),
    oids: all.oids,
    id: all.id,
  };
  return reading(files.call, "pkcs7_sign", all, given, all.key)[0];
}

export interface Verified {
  /** What was signed, whether attached or not. */
  content: Output;
  /** An OID. */
  contentType: string;
  /** At least one. */
  signers: Certificate[];
}

export interface VerifyOptions {
  /** The content, if the message lacks it. */
  content?: Data;
  /** If there are some, each signer must be one of them. */
  signers?: Certificates;
}

function checked(message: Data, options: Partial<Trust> & VerifyOptions, signaturesOnly: boolean): Verified {
  const [type, content, ...signers] = files.call("pkcs7_verify", {
    message,
    content: options.content,
    signers: certificateFiles(options.signers),
    signaturesOnly: flag(signaturesOnly),
    ...trustArguments(options),
  });
  return { content, contentType: decodeUtf8(type), signers: certificatesIn(signers) };
}

/** Checks every signature, and each signer's path to an anchor. It throws unless all hold. */
export const verify = (message: Data, options: Trust & VerifyOptions): Verified =>
  checked(message, known(options, ...TRUST, "content", "signers"), false);

/** Looks for no path. Without `signers`, anyone can make a message that passes, under any name. */
export const verifySignaturesOnly = (
  message: Data,
  options?: Pick<Trust, "intermediates" | "id"> & VerifyOptions,
): Verified => checked(message, known(options, "intermediates", "id", "content", "signers"), true);

/** Encrypts with SM2 and SM4-CBC to the leaf of each recipient's file. None is validated. */
export function encrypt(content: Data, options: { recipients: Certificates; oids?: Oids }): Output {
  const { recipients, oids } = known(options, "recipients", "oids");
  return files.call("pkcs7_encrypt", { content, recipients: certificateFiles(recipients), oids })[0];
}

/**
 * The format does not authenticate its content. Telling senders whether this failed lets them decrypt
 * other messages, so check a signature over the envelope first.
 */
export function decrypt(message: Data, options: FileOptions & { key: Key }): Output {
  const all = known(options, "key", ...FILE_OPTIONS);
  return reading(files.call, "pkcs7_decrypt", all, { message }, all.key)[0];
}

/** Delivers an encryption key to the holder of a signing certificate or public key, as GB/T 35276 does. */
export function wrapKey(key: Key, options: FileOptions & { to: Certificate | Key }): Output {
  const all = known(options, "to", ...FILE_OPTIONS);
  const to = all.to && fileOf(certificateFile(all.to as Certificate));
  return reading(files.call, "pkcs7_wrap_key", all, { to }, key)[0];
}

export interface UnwrapOptions extends FileOptions, Partial<Trust> {
  /** The holder's signing key. */
  key: Key;
  /** If there are some, one must be the delivered key's. */
  certificates?: Certificates;
}

/**
 * Opens an encryption key that a CA delivers, and gives it as PKCS#8. Anyone can make a delivery, so give
 * the key's certificate, or the anchors that the delivery is signed under.
 */
export function unwrapKey(message: Data, options: UnwrapOptions): Output {
  const all = known(options, "key", "certificates", ...TRUST, ...FILE_OPTIONS);
  const given = { message, certificates: certificateFiles(all.certificates), ...trustArguments(all) };
  return reading(files.call, "pkcs7_unwrap_key", all, given, all.key)[0];
}
