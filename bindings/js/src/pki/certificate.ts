// Certificates on their way into the module and out of it.

import { type Data, type Output, toHex } from "../bytes.js";
import { dateIn, type OneOrMore, seconds, several } from "../files/inputs.js";
import type { Arguments, Several } from "../files/module.js";
import { decodeUtf8 } from "../utf8.js";
import type { Crl, Crls } from "./crl.js";

/** What a certificate says. Only `der` is read when it is passed back. */
export interface Certificate {
  /** `sm2.PublicKey.from` takes its key from this. */
  readonly der: Output;
  readonly pem: string;
  /** In the certificate's order, such as `C=CN,CN=张三`. Control characters are escaped. */
  readonly subject: string;
  readonly issuer: string;
  /** Such as `DNS:example.cn`. */
  readonly altNames: string[];
  /** In hex. */
  readonly serial: string;
  /** SM3 of `der`, in hex. */
  readonly fingerprint: string;
  readonly notBefore: Date;
  readonly notAfter: Date;
}

/** Certificates that were read, or files that hold any number of them. */
export type Certificates = OneOrMore<Certificate | Data>;

/** What a certificate or a signed message is validated against. */
export interface Trust {
  /** Trusted as they are, though their dates and constraints apply. */
  anchors: Certificates;
  /** Not trusted, but a path may go through them. */
  intermediates?: Certificates;
  /** Revocation is checked only if there are some. */
  crls?: Crls;
  /** By default, now. */
  at?: Date;
  /** Up to 8 signer IDs, any of which an SM2 signature may have; by default `1234567812345678`. */
  id?: OneOrMore<Data>;
  /** The subject that the certificate, or each signer, must have. */
  subject?: string;
  /** Hosts and mail addresses that it must be for, such as `DNS:example.cn`. */
  names?: OneOrMore<string>;
  /** OIDs, one of which must hold for the whole path. */
  policies?: OneOrMore<string>;
}

/** @internal */
export const TRUST = [
  "anchors",
  "intermediates",
  "crls",
  "at",
  "id",
  "subject",
  "names",
  "policies",
] as const;

/** @internal Also for a CRL or a request. */
export const certificateFile = (given: { der: Output } | Data): Data => Object(given).der ?? given;

/** @internal */
export const certificateFiles = (given: Certificates | undefined): Several => several(given, certificateFile);

/** @internal */
export const trustArguments = (trust: Partial<Trust>): Arguments => ({
  anchors: certificateFiles(trust.anchors),
  intermediates: certificateFiles(trust.intermediates),
  crls: several<Crl | Data>(trust.crls, certificateFile),
  at: seconds(trust.at ?? new Date(), "at"),
  id: several(trust.id),
  subject: trust.subject,
  names: several(trust.names),
  policies: several(trust.policies),
});

/** @internal */
export const linesIn = (text: Output): string[] => (text.length ? decodeUtf8(text).split("\n") : []);

/** @internal Reads what `output_each` in files/src/certificates.rs gives. */
export function certificatesIn(outputs: Output[]): Certificate[] {
  const all: Certificate[] = [];
  while (outputs.length) {
    const [der, pem, subject, issuer, altNames, serial, fingerprint, start, end] = outputs.splice(0, 9);
    all.push({
      der,
      pem: decodeUtf8(pem),
      subject: decodeUtf8(subject),
      issuer: decodeUtf8(issuer),
      altNames: linesIn(altNames),
      serial: toHex(serial),
      fingerprint: toHex(fingerprint),
      notBefore: dateIn(start),
      notAfter: dateIn(end),
    });
  }
  return all;
}
