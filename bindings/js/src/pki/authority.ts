// Issuing certificates and CRLs.

import type { Data } from "../bytes.js";
import { demand } from "../errors.js";
import {
  FILE_OPTIONS,
  type FileOptions,
  figure,
  fileOf,
  flag,
  type Key,
  known,
  type OneOrMore,
  reading,
  seconds,
  several,
} from "../files/inputs.js";
import type { Arguments } from "../files/module.js";
import {
  type Certificate,
  certificateFile,
  certificateFiles,
  type Certificates,
  certificatesIn,
} from "./certificate.js";
import { type Crl, type Crls, crlsIn, type Reason } from "./crl.js";
import { files } from "./module.js";
import type { Request } from "./x509.js";

/** What a certificate's key is for. It decides the key usage, and any extended one. */
export type Profile =
  | "ca"
  | "sign"
  | "encrypt"
  | "tls-server"
  | "tls-client"
  | "tlcp-server-sign"
  | "tlcp-server-encrypt"
  | "tlcp-client-sign"
  | "tlcp-client-encrypt"
  | "time-stamp";

/** Who signs, and for how long the result holds. */
export interface Signing extends FileOptions {
  key: Key;
  /** The signer ID of every SM2 signature that is made or checked. */
  id?: Data;
  /** By default, now. */
  start?: Date;
  /** By default 365 for a certificate, and 30 for a CRL. */
  days?: number;
}

export interface CertificateOrder extends Signing {
  /** Such as `C=CN,CN=张三`. */
  subject?: string;
  /** Such as `DNS:example.cn`. */
  altNames?: OneOrMore<string>;
  /** By default `sign`. */
  profile?: Profile;
  /** How many CAs may stand below this CA. */
  pathLength?: number;
  /** Beyond the profile's: names such as `emailProtection`, or OIDs. */
  extendedUsages?: OneOrMore<string>;
  /** Its distribution points. */
  crlUrls?: OneOrMore<string>;
  issuerUrls?: OneOrMore<string>;
  ocspUrls?: OneOrMore<string>;
}

export interface IssueOptions extends CertificateOrder {
  /** The CA's certificates. One must be that of `key`. */
  issuer: Certificates;
  /** Supplies whichever of `subject`, `altNames` and `subjectKey` are not given. Its signature is checked. */
  request?: Request | Data;
  /** The password that the request must hold. */
  challenge?: string;
  /** The public key to certify. */
  subjectKey?: Key;
}

const SIGNING = ["key", "id", "start", "days", ...FILE_OPTIONS] as const;
const LISTS = ["altNames", "extendedUsages", "crlUrls", "issuerUrls", "ocspUrls"] as const;
const ORDER = [...SIGNING, ...LISTS, "subject", "profile", "pathLength"] as const;

const signingArguments = ({ id, start, days }: Partial<Signing>): Arguments => ({
  id,
  start: seconds(start ?? new Date(), "start"),
  days: figure(days),
});

function issued(order: Partial<CertificateOrder>, more: Arguments): Certificate {
  const { subject, profile, pathLength } = order;
  const given: Arguments = { subject, profile, pathLength: figure(pathLength), ...signingArguments(order) };
  for (const name of LISTS) given[name] = several(order[name]);
  return certificatesIn(reading(files.call, "issue_certificate", order, { ...given, ...more }, order.key))[0];
}

/** A certificate for `key`, signed by it. With the profile `ca`, it is a root. */
export const selfSign = (order: CertificateOrder & { subject: string }): Certificate =>
  issued(known(order, ...ORDER), { selfSigned: flag(true) });

/** A certificate with a random serial number. `onWarning` hears if it outlives the CA's own. */
export function issueCertificate(options: IssueOptions): Certificate {
  const all = known(options, ...ORDER, "issuer", "request", "challenge", "subjectKey");
  demand(all.issuer, "issuer is missing");
  return issued(all, {
    issuer: certificateFiles(all.issuer),
    request: all.request && certificateFile(all.request),
    challenge: all.challenge,
    subjectKey: all.subjectKey && fileOf(all.subjectKey),
  });
}

/** A certificate, or its serial number in hex. The reason `removeFromCRL` ends a `certificateHold`. */
export type Revoked = ({ certificate: Certificate | Data } | { serial: string }) & { reason?: Reason };

export interface CrlOptions extends Signing {
  /** The CA's certificates. One must be that of `key`. */
  issuer: Certificates;
  /** They are revoked from `start`. */
  revoke?: OneOrMore<Revoked>;
  /** This CA's earlier CRLs, whose entries are kept. */
  previous?: Crls;
}

type Entry = Partial<{ certificate: Certificate | Data; serial: string; reason: Reason }>;

function entryOf(revoked: Revoked): Entry {
  const { certificate, serial } = Object(revoked) as Entry;
  const isOne = (certificate === undefined) !== (serial === undefined);
  demand(isOne, "each entry of revoke needs either a certificate or a serial");
  return known<Entry>(revoked, "certificate", "serial", "reason");
}

/** A full CRL. */
export function issueCrl(options: CrlOptions): Crl {
  const all = known(options, ...SIGNING, "issuer", "revoke", "previous");
  demand(all.issuer, "issuer is missing");
  const entries = ([] as Revoked[]).concat(all.revoke ?? []).map(entryOf);
  const given: Arguments = {
    issuer: certificateFiles(all.issuer),
    previous: several<Crl | Data>(all.previous, certificateFile),
    ...signingArguments(all),
  };
  for (const kind of ["certificate", "serial"] as const) {
    const some = entries.filter((entry) => entry[kind] !== undefined);
    given[`${kind}s`] = several(some, (entry) => certificateFile(entry[kind] as Data));
    given[`${kind}Reasons`] = several(some, (entry) => entry.reason ?? "");
  }
  return crlsIn(reading(files.call, "issue_crl", all, given, all.key))[0];
}
