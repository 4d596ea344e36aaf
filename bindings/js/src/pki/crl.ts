// CRLs on their way out of the module.

import { type Data, type Output, toHex } from "../bytes.js";
import { dateIn, type OneOrMore } from "../files/inputs.js";
import { decodeUtf8 } from "../utf8.js";

/** Why a certificate is revoked, as RFC 5280 names it. */
export type Reason =
  | "unspecified"
  | "keyCompromise"
  | "cACompromise"
  | "affiliationChanged"
  | "superseded"
  | "cessationOfOperation"
  | "certificateHold"
  | "removeFromCRL"
  | "privilegeWithdrawn"
  | "aACompromise";

export interface Revocation {
  /** In hex. */
  readonly serial: string;
  readonly time: Date;
  readonly reason: Reason | undefined;
}

/** What a CRL says. Only `der` is read when it is passed back. */
export interface Crl {
  readonly der: Output;
  readonly pem: string;
  readonly issuer: string;
  readonly thisUpdate: Date;
  readonly nextUpdate: Date | undefined;
  readonly revoked: Revocation[];
}

/** CRLs that were read, or files that hold any number of them. */
export type Crls = OneOrMore<Crl> | OneOrMore<Data>;

/** @internal Reads what `output_crl` in files/src/authority.rs gives. */
export function crlsIn(outputs: Output[]): Crl[] {
  let position = 0;
  const take = (count: number): Output[] => outputs.slice(position, (position += count));
  const revocation = (): Revocation => {
    const [serial, time, reason] = take(3);
    const name = decodeUtf8(reason) as Reason | "";
    return { serial: toHex(serial), time: dateIn(time), reason: name || undefined };
  };
  const all: Crl[] = [];
  while (position < outputs.length) {
    const [der, pem, issuer, thisUpdate, nextUpdate, count] = take(6);
    all.push({
      der,
      pem: decodeUtf8(pem),
      issuer: decodeUtf8(issuer),
      thisUpdate: dateIn(thisUpdate),
      nextUpdate: nextUpdate.length ? dateIn(nextUpdate) : undefined,
      revoked: Array.from({ length: Number(decodeUtf8(count)) }, revocation),
    });
  }
  return all;
}
