// PKCS#8, SEC1, SubjectPublicKeyInfo and certificates.

import { type Data, EMPTY, equalBytes, type Output, toHex } from "../bytes.js";
import { badKey } from "../errors.js";
import {
  BIT_STRING,
  type Element,
  elements,
  encode,
  encodeOid,
  fixedWidth,
  INTEGER,
  OCTET_STRING,
  OID,
  SEQUENCE,
  sequence,
  startsWithTags,
} from "./der.js";
import { blocks } from "./text.js";

/** A curve's name, with its OID and order in hex. */
export interface CurveNames {
  name: string;
  oid: string;
  order: string;
}

/** What a file holds. Neither part has been checked. */
export interface Found {
  number?: Uint8Array;
  point?: Uint8Array;
  /** Whether the number stood alone. */
  bare?: boolean;
  /** A certificate's names, in hex. */
  issuer?: string;
  subject?: string;
}

const EC_PUBLIC_KEY = "2a8648ce3d0201";

function checkCurve(curve: CurveNames, parameters: Element | undefined): void {
  const hex = parameters ? toHex(parameters.body) : "";
  // Explicit parameters only name the curve: the arithmetic never uses them.
  if (parameters?.tag === OID ? !hex.startsWith(curve.oid) : !hex.includes(curve.order)) {
    badKey(`the key is of another algorithm or curve than ${curve.name}`);
  }
}

function checkAlgorithm(curve: CurveNames, identifier: Element): void {
  const [algorithm, parameters] = elements(identifier.body);
  checkCurve(curve, algorithm && toHex(algorithm.body) === EC_PUBLIC_KEY ? parameters : algorithm);
}

function read(curve: CurveNames, members: Element[]): Found | undefined {
  if (startsWithTags(members, INTEGER, SEQUENCE, OCTET_STRING)) {
    checkAlgorithm(curve, members[1]);
    members = sequence(members[2].body);
  }
  if (startsWithTags(members, INTEGER, OCTET_STRING)) {
    let point;
    for (const { tag, body } of members.slice(2)) {
      const [inner] = elements(body);
      if (tag === 0xa0) checkCurve(curve, inner);
      else if (tag === 0xa1 && inner) point = inner.body.subarray(1);
      else return undefined;
    }
    return { number: members[1].body, point };
  }
  if (startsWithTags(members, SEQUENCE, BIT_STRING)) {
    checkAlgorithm(curve, members[0]);
    return { point: members[1].body.subarray(1) };
  }
  if (startsWithTags(members, SEQUENCE, OCTET_STRING)) {
    badKey("the key is encrypted: open it with jadeseal/keystore");
  }
  if (startsWithTags(members, SEQUENCE, SEQUENCE, BIT_STRING)) {
    const [, issuer, , subject, key] = elements(members[0].body).filter(({ tag }) => tag === SEQUENCE);
    const info = elements(key?.body);
    if (startsWithTags(info, SEQUENCE, BIT_STRING)) {
      return { ...read(curve, info), issuer: toHex(issuer.body), subject: toHex(subject.body) };
    }
  }
  return undefined;
}

/** The file's private key, or else its public key, or else the key of the certificate that issued no other. */
export function findKey(curve: CurveNames, saved: Data): Found {
  const contents = blocks(saved);
  const bare = contents.length === 1 ? contents[0] : EMPTY;
  // Some writers drop a number's leading zeros, and Java adds one. Trying it as DER would branch on it.
  if (bare.length > 27 && fixedWidth(bare)) return { number: bare, bare: true };
  const found = contents.flatMap((bytes) => read(curve, sequence(bytes)) ?? []);
  if (!found.length && [33, 64, 65].includes(bare.length)) return { point: bare };
  const issuers = new Set(found.map(({ issuer, subject }) => issuer !== subject && issuer));
  const best = [
    found.filter(({ number }) => number),
    found.filter(({ subject }) => subject === undefined),
    found.filter(({ subject }) => !issuers.has(subject)),
  ].find((kind) => kind.length);
  if (!best) badKey(`no ${curve.name} key or certificate was found`);
  const [first, ...others] = best.map(({ number, point }) => (number ?? point) as Uint8Array);
  if (others.some((other) => !equalBytes(first, other))) badKey("the file holds several keys");
  return best[0];
}

const algorithm = (curve: CurveNames): Output =>
  encode(SEQUENCE, encodeOid(EC_PUBLIC_KEY), encodeOid(curve.oid));

export const publicDer = (curve: CurveNames, point: Uint8Array): Output =>
  encode(SEQUENCE, algorithm(curve), encode(BIT_STRING, [0], point));

export function privateDer(curve: CurveNames, number: Uint8Array, point: Uint8Array): Output {
  const key = encode(
    SEQUENCE,
    [INTEGER, 1, 1],
    encode(OCTET_STRING, number),
    encode(0xa1, encode(BIT_STRING, [0], point)),
  );
  return encode(SEQUENCE, [INTEGER, 1, 0], algorithm(curve), encode(OCTET_STRING, key));
}
