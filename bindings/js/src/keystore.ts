// Private keys under a password. They are written as PKCS#8 with PBES2.

import { asData, type Data, EMPTY, fromHex, type Output, toHex } from "./bytes.js";
import { badKey, checkChoice, checkInteger, demand, fail, JadesealError, optionsOf } from "./errors.js";
import { initUnlock, unlock, wrongPassword } from "./files/unlock.js";
import {
  type Element,
  elements,
  encode,
  encodeInteger,
  encodeOid,
  INTEGER,
  OCTET_STRING,
  OID,
  SEQUENCE,
  sequence,
  startsWithTags,
} from "./formats/der.js";
import { blocks, toPem, textOrBytes } from "./formats/saved.js";
import { MAX_ITERATIONS } from "./hashing.js";
import { P256 } from "./nist/engine.js";
import { aes, init as initNist, p256, sha256 } from "./nist/index.js";
import { init as initSm, randomBytes, sm2, sm3, sm4 } from "./index.js";

export interface Options {
  /** `aes`, the default, is HMAC-SHA-256 with AES-256-CBC. `sm4` is HMAC-SM3 with SM4-CBC. */
  cipher?: "aes" | "sm4";
  /** Of PBKDF2: by default 600,000, and at most 10,000,000. */
  iterations?: number;
}

const PBES2 = "2a864886f70d01050d";
const PBKDF2 = "2a864886f70d01050c";
const HMAC_SHA256 = "2a864886f70d0209";
const HMAC_SM3 = "2a811ccf5501831102";
const AES256_CBC = "60864801650304012a";
const SM4_CBC = "2a811ccf55016802";

const DERIVATIONS: Record<string, typeof sm3.pbkdf2> = {
  [HMAC_SHA256]: sha256.pbkdf2,
  [HMAC_SM3]: sm3.pbkdf2,
  // Later versions of OpenSSL give HMAC-SM3 this OID.
  "2a811ccf550183110301": sm3.pbkdf2,
};

const CIPHERS: Record<string, [Pick<typeof aes, "encrypt" | "decrypt">, number]> = {
  "608648016503040102": [aes, 16],
  "608648016503040116": [aes, 24],
  [AES256_CBC]: [aes, 32],
  [SM4_CBC]: [sm4, 16],
};

interface Scheme {
  prf: string;
  cipher: string;
  salt: Uint8Array;
  iterations: number;
  iv: Uint8Array;
}

function apply(direction: "encrypt" | "decrypt", scheme: Scheme, password: Data, data: Uint8Array): Output {
  const [cipher, length] = CIPHERS[scheme.cipher];
  const key = DERIVATIONS[scheme.prf](password, scheme.salt, scheme.iterations, length);
  try {
    return cipher[direction](key, data, { mode: "cbc", iv: scheme.iv });
  } finally {
    key.fill(0);
  }
}

const identifier = (oid: string, parameters: ArrayLike<number>): Output =>
  encode(SEQUENCE, encodeOid(oid), parameters);

/** The key as an `ENCRYPTED PRIVATE KEY` block. */
export function encryptKey(key: sm2.PrivateKey | p256.PrivateKey, password: Data, options?: Options): string {
  demand(key instanceof sm2.PrivateKey || key instanceof p256.PrivateKey, "the key must be a PrivateKey");
  demand(asData(password, "the password").length, "the password is empty");
  const { cipher, iterations } = optionsOf(options);
  const national = checkChoice(cipher ?? "aes", "cipher", ["aes", "sm4"]) === "sm4";
  const scheme = {
    prf: national ? HMAC_SM3 : HMAC_SHA256,
    cipher: national ? SM4_CBC : AES256_CBC,
    iterations: checkInteger(iterations ?? 600_000, "iterations", 1, MAX_ITERATIONS),
    salt: randomBytes(16),
    iv: randomBytes(16),
  };
  const plain = key.toDer();
  const data = apply("encrypt", scheme, password, plain);
  plain.fill(0);
  const count = encodeInteger(fromHex(scheme.iterations.toString(16).padStart(8, "0")));
  const derivation = encode(
    SEQUENCE,
    encode(OCTET_STRING, scheme.salt),
    count,
    identifier(scheme.prf, [5, 0]),
  );
  const steps = encode(
    SEQUENCE,
    identifier(PBKDF2, derivation),
    identifier(scheme.cipher, encode(OCTET_STRING, scheme.iv)),
  );
  return toPem(
    "ENCRYPTED PRIVATE KEY",
    encode(SEQUENCE, identifier(PBES2, steps), encode(OCTET_STRING, data)),
  );
}

/** An algorithm identifier's OID and the body of its parameters. */
function identified(element: Element | undefined): [string, Uint8Array | undefined] {
  const members = elements(element?.body);
  return [startsWithTags(members, OID) ? toHex(members[0].body) : "", members[1]?.body];
}

/** The scheme, if it is one that `apply` runs. */
function usualScheme(algorithm: Element): Scheme | undefined {
  const [outer, steps] = identified(algorithm);
  const [[derivation, parameters], [cipher, iv]] = [0, 1].map((i) => identified(elements(steps)[i]));
  const members = elements(parameters);
  const [prf] = identified(members.find(({ tag }) => tag === SEQUENCE));
  const isUsual = outer === PBES2 && derivation === PBKDF2 && prf in DERIVATIONS && cipher in CIPHERS;
  if (!isUsual || !startsWithTags(members, OCTET_STRING, INTEGER) || iv?.length !== 16) return undefined;
  const iterations = parseInt(toHex(members[1].body), 16);
  if (iterations > MAX_ITERATIONS) fail("TOO_LARGE", "the limit for PBKDF2 is 10,000,000 iterations");
  return { prf, cipher, iv, iterations, salt: members[0].body };
}

const isPkcs8 = (members: Element[]): boolean => startsWithTags(members, INTEGER, SEQUENCE, OCTET_STRING);

/** The usual schemes run on the modules of `jadeseal` and `jadeseal/nist`, so SM4 also works on `compat`. */
function decrypted(saved: Data, password: Data): Output {
  const content = textOrBytes(saved);
  if (typeof content === "string" && content.includes("DEK-Info:")) return unlock(content, password);

  // A file may hold the same block twice.
  const found = [...new Map(blocks(saved).map((block) => [toHex(block), block])).values()].filter((block) =>
    startsWithTags(sequence(block, true), SEQUENCE, OCTET_STRING),
  );
  if (!found.length) badKey("the file holds no encrypted key: PKCS#12 and CFCA files go to jadeseal/pki");
  if (found.length > 1) badKey("the file holds several keys");
  const [algorithm, data] = sequence(found[0], true);
  const scheme = usualScheme(algorithm);
  if (!scheme) return unlock(found[0], password);
  try {
    const plain = apply("decrypt", scheme, password, data.body);
    if (isPkcs8(sequence(plain))) return plain;
  } catch (error) {
    if (!(error instanceof JadesealError && error.code === "DECRYPTION_FAILED")) throw error;
  }
  return wrongPassword();
}

/** Opens encrypted PKCS#8, or PEM with a `DEK-Info` header. The file decides the key's curve. */
export function decryptKey(saved: Data, password: Data): sm2.PrivateKey | p256.PrivateKey {
  const plain = decrypted(saved, password);
  try {
    const members = sequence(plain);
    const curve = toHex(members[isPkcs8(members) ? 1 : 2]?.body ?? EMPTY);
    return (curve.includes(P256.oid) || curve.includes(P256.order) ? p256 : sm2).PrivateKey.from(plain);
  } finally {
    plain.fill(0);
  }
}

/** Compiles every module that this entry uses without blocking. Every other call stays synchronous. */
export const init = (): Promise<void> =>
  Promise.all([initSm(), initNist(), initUnlock()]).then(() => undefined);
