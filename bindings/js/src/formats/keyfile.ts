// PKCS#8, SEC1, SubjectPublicKeyInfo and certificates.

import { concat, type Data, EMPTY, type Output, toHex } from "../bytes.js";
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
import { blocks, ENCRYPTED } from "./saved.js";

/** A curve's name, with its OID, its order and the start of its generator's x in hex. */
export interface CurveNames {
  name: string;
  oid: string;
  order: string;
  generator: string;
}

/** A key in a file. No part has been checked. */
export interface Found {
  number?: Uint8Array;
  /** Every copy of its public key. */
  points: Uint8Array[];
  /** Whether the number stood alone. */
  bare?: boolean;
}

const EC_PUBLIC_KEY = "2a8648ce3d0201";
const MAX_KEYS = 4096;

function checkCurve(curve: CurveNames, parameters: Element | undefined): void {
  const hex = parameters ? toHex(parameters.body) : "";
  // Explicit parameters only name the curve: the arithmetic never uses them.
  const isSpelledOut = hex.includes(curve.order) && hex.includes(curve.generator);
  // The three OIDs below SM2's name its schemes.
  const isNamed = hex.replace(/(822d)0[1-3]$/, "$1") === curve.oid;
  if (!isNamed && !isSpelledOut) {
    badKey(`the key is of another algorithm or curve than ${curve.name}`);
  }
}

function checkAlgorithm(curve: CurveNames, identifier: Element): void {
  const [algorithm, parameters] = elements(identifier.body);
  const isGeneral = algorithm && toHex(algorithm.body) === EC_PUBLIC_KEY;
  if (!isGeneral) checkCurve(curve, algorithm);
  if (isGeneral || parameters?.body.length) checkCurve(curve, parameters);
}

const pointIn = (bits: Element): Uint8Array => bits.body.subarray(1);

/** PKCS#8, SEC1 or SubjectPublicKeyInfo. `named` is what a block of parameters said. */
function read(curve: CurveNames, members: Element[], named?: Element): Found[] {
  const points = members.filter(({ tag }) => tag === 0x81).map(pointIn);
  if (startsWithTags(members, INTEGER, SEQUENCE, OCTET_STRING) && members[0].body[0] < 2) {
    checkAlgorithm(curve, members[1]);
    members = sequence(members[2].body);
    named = undefined;
  }
  if (startsWithTags(members, INTEGER, OCTET_STRING) && toHex(members[0].body) === "01") {
    for (const { tag, body } of members.slice(2)) {
      const [inner] = elements(body);
      if (!inner || tag >> 1 !== 0xa0 >> 1) return [];
      if (tag & 1) points.push(pointIn(inner));
      else named = inner;
    }
    if (named) checkCurve(curve, named);
    return [{ number: members[1].body, points }];
  }
  if (startsWithTags(members, SEQUENCE, OCTET_STRING)) badKey(ENCRYPTED);
  if (!startsWithTags(members, SEQUENCE, BIT_STRING)) return [];
  checkAlgorithm(curve, members[0]);
  return [{ points: [pointIn(members[1])] }];
}

const flatMap = <T, U>(items: T[], each: (item: T) => U[]): U[] => {
  const all: U[] = [];
  for (const item of items) all.push(...each(item));
  return all;
};

/** The SubjectPublicKeyInfo of each certificate that issued no other. */
function leaves(documents: Element[][]): Element[][] {
  const chain = flatMap(documents, (members) => {
    if (!startsWithTags(members, SEQUENCE, SEQUENCE, BIT_STRING)) return [];
    const [, issuer, , subject, key] = elements(members[0].body).filter(({ tag }) => tag === SEQUENCE);
    return key ? [[toHex(issuer.body), toHex(subject.body), elements(key.body)] as const] : [];
  });
  const issuers = new Set(chain.map(([issuer, subject]) => issuer !== subject && issuer));
  return flatMap(chain, ([, subject, key]) => (issuers.has(subject) ? [] : [key]));
}

/** SKF and SDF tokens write 256 in four bytes, then the number or the coordinates, each perhaps beside 32 zeros. */
function inToken(bytes: Uint8Array): Found {
  const fields = [4, 36, 68, 100].map((start) => bytes.slice(start, start + 32));
  const numbers = fields.filter((field) => field.reduce((any, byte) => any | byte, 0));
  return numbers.length === 1 && !fields[2].length
    ? { number: numbers[0], points: [] }
    : { points: [concat(...numbers)] };
}

/** The file's keys, or else those of its leaf certificates. There is at least one. */
export function findKeys(curve: CurveNames, saved: Data): Found[] {
  const contents = blocks(saved);
  const bare = contents[1] ? EMPTY : contents[0];
  // Some writers drop a number's leading zeros, and Java adds one. Trying it as DER would branch on it.
  if (bare.length > 27 && fixedWidth(bare)) return [{ number: bare, points: [], bare: true }];
  if (bare.length === 65 && bare[0] === 4) return [{ points: [bare] }];
  if ([36, 68, 132].includes(bare.length) && /^00(0100|0001)00$/.test(toHex(bare.slice(0, 4))))
    return [inToken(bare)];
  const outer = flatMap(contents, (bytes) => elements(bytes, true));
  const named = outer.find(({ tag }) => tag === OID);
  const documents = flatMap(outer, ({ tag, body }) => (tag === SEQUENCE ? [elements(body)] : []));
  const keysIn = (some: Element[][]): Found[] => flatMap(some, (members) => read(curve, members, named));
  let found = keysIn(documents);
  // With one block damaged, a chain's leaf could be missing and its issuer be taken instead.
  if (!found.length && outer.length >= contents.length) found = keysIn(leaves(documents));
  if (found.length > MAX_KEYS) badKey("the file holds several keys");
  if (found.length) return found;
  return [33, 64, 65].includes(bare.length)
    ? [{ points: [bare] }]
    : badKey(`no ${curve.name} key or certificate was found`);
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
