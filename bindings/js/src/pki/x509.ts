// Certificates, CRLs, requests, and keys that are stored with certificates.

import type { Data, Output } from "../bytes.js";
import {
  FILE_OPTIONS,
  type FileOptions,
  figure,
  type Key,
  known,
  type OneOrMore,
  type Protection,
  reading,
  several,
  withFile,
} from "../files/inputs.js";
import { decodeUtf8 } from "../utf8.js";
import {
  type Certificate,
  certificateFile,
  certificateFiles,
  type Certificates,
  certificatesIn,
  linesIn,
  TRUST,
  type Trust,
  trustArguments,
} from "./certificate.js";
import { type Crl, crlsIn } from "./crl.js";
import { files } from "./module.js";

/** Every certificate in a file, which may also be a PKCS#7 bundle or a key store. None is validated. */
export const readCertificates = (file: Data, options?: FileOptions): Certificate[] =>
  certificatesIn(reading(files.call, "read_certificates", known(options, ...FILE_OPTIONS), { file }));

/** A file's one certificate, or the end of its chain. It is not validated. */
export const readCertificate = (file: Data, options?: FileOptions): Certificate =>
  certificatesIn(reading(files.call, "read_leaf", known(options, ...FILE_OPTIONS), { file }))[0];

/** Every CRL in a file. No signature is checked. */
export const readCrls = (file: Data): Crl[] => crlsIn(files.call("read_crls", { file }));

export interface CertificateCheck extends Trust {
  /** What the certificate's key usage must allow, by default `any`. */
  purpose?: "any" | "sign" | "encrypt" | "server" | "client" | "time-stamp";
}

/**
 * Gives a valid path from the certificate to an anchor, or throws a `RejectedError`.
 * Whose name the certificate bears is checked only against `subject` and `names`.
 */
export function verifyCertificate(certificate: Certificate | Data, check: CertificateCheck): Certificate[] {
  const { purpose, ...trust } = known(check, ...TRUST, "purpose");
  const given = { file: certificateFile(certificate), purpose, ...trustArguments(trust) };
  return certificatesIn(files.call("verify_certificate", given));
}

export interface Credential {
  /** PKCS#8, not encrypted. */
  key: Output;
  /** The key's own come first. None is validated. */
  certificates: Certificate[];
}

/** The private key and the certificates in a PKCS#12 store, a CFCA file or PEM. */
export function readCredential(file: Data, options?: FileOptions): Credential {
  const [key, ...rest] = reading(files.call, "read_credential", known(options, ...FILE_OPTIONS), { file });
  return { key, certificates: certificatesIn(rest) };
}

export interface Pkcs12Options extends FileOptions, Protection {
  /** Each key's own must be among them. */
  certificates: Certificates;
  /** The other key of a signing and encryption pair. */
  secondKey?: Key;
  /** The store's password. */
  newPassword: Data;
}

export function writePkcs12(key: Key, options: Pkcs12Options): Output {
  const all = known(
    options,
    "certificates",
    "secondKey",
    "newPassword",
    "cipher",
    "iterations",
    ...FILE_OPTIONS,
  );
  const { newPassword, cipher, iterations } = all;
  const given = {
    certificates: certificateFiles(all.certificates),
    newPassword,
    cipher,
    iterations: figure(iterations),
  };
  return withFile(all.secondKey, (secondKey) =>
    reading(files.call, "write_pkcs12", all, { ...given, secondKey }, key),
  )[0];
}

export interface RequestOptions extends FileOptions {
  /** Such as `C=CN,CN=张三`. */
  subject: string;
  /** Such as `DNS:example.cn`, `email:zs@example.cn` or `IP:192.0.2.1`. */
  altNames?: OneOrMore<string>;
  /** A password for the CA, which the request holds in the clear. */
  challenge?: string;
  /** The SM2 signer ID. */
  id?: Data;
}

/** A certificate request, as PEM. */
export function writeRequest(key: Key, options: RequestOptions): string {
  const all = known(options, "subject", "altNames", "challenge", "id", ...FILE_OPTIONS);
  const given = {
    subject: all.subject,
    altNames: several(all.altNames),
    challenge: all.challenge,
    id: all.id,
  };
  return decodeUtf8(reading(files.call, "write_request", all, given, key)[0]);
}

/** What a request asks for. Only `der` is read when it is passed back. */
export interface Request {
  readonly der: Output;
  readonly pem: string;
  readonly subject: string;
  readonly altNames: string[];
  /** SubjectPublicKeyInfo. */
  readonly publicKey: Output;
  readonly challenge: string | undefined;
}

/** A file's one request. Its signature is checked when a certificate is issued for it, and not here. */
export function readRequest(file: Data): Request {
  const [der, pem, subject, altNames, publicKey, challenge] = files.call("read_request", { file });
  return {
    der,
    pem: decodeUtf8(pem),
    subject: decodeUtf8(subject),
    altNames: linesIn(altNames),
    publicKey,
    challenge: challenge && decodeUtf8(challenge),
  };
}
