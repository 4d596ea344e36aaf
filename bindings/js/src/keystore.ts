// Private keys under a password, as PKCS#8 with PBES2.

import { asData, type Data, fromHex, type Output, toHex } from "./bytes.js";
import { checkChoice, checkInteger, demand, fail, JadesealError, optionsOf } from "./errors.js";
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
import { blocks, toPem } from "./formats/saved.js";
import { MAX_ITERATIONS } from "./hashing.js";
import { P256 } from "./nist/engine.js";
import { aes, p256, sha256 } from "./nist/index.js";
import { randomBytes, sm2, sm3, sm4 } from "./index.js";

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

const DERIVATIONS = new Map([
  [HMAC_SHA256, sha256.pbkdf2],
  [HMAC_SM3, sm3.pbkdf2],
  // Later versions of OpenSSL give HMAC-SM3 this OID.
  ["2a811ccf550183110301", sm3.pbkdf2],
]);

const CIPHERS = new Map<string, [Pick<typeof aes, "encrypt" | "decrypt">, number]>([
  ["608648016503040102", [aes, 16]],
  ["608648016503040116", [aes, 24]],
  [AES256_CBC, [aes, 32]],
  [SM4_CBC, [sm4, 16]],
]);

interface Scheme {
  prf: string;
  cipher: string;
  salt: Uint8Array;
  iterations: number;
  iv: Uint8Array;
}

const unsupported = (): never =>
  fail("INVALID_KEY", "the key's encryption is not PBKDF2 with SHA-256 or SM3, and CBC with AES or SM4");

function apply(direction: "encrypt" | "decrypt", scheme: Scheme, password: Data, data: Uint8Array): Output {
  const [cipher, length] = CIPHERS.get(scheme.cipher) ?? unsupported();
  const key = (DERIVATIONS.get(scheme.prf) ?? unsupported())(
    password,
    scheme.salt,
    scheme.iterations,
    length,
  );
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
  return startsWithTags(members, OID) ? [toHex(members[0].body), members[1]?.body] : unsupported();
}

function readScheme(algorithm: Element): Scheme {
  const [outer, steps] = identified(algorithm);
  const [[derivation, parameters], [cipher, iv]] = [0, 1].map((i) => identified(elements(steps)[i]));
  const members = elements(parameters);
  if (
    outer !== PBES2 ||
    derivation !== PBKDF2 ||
    !startsWithTags(members, OCTET_STRING, INTEGER) ||
    iv?.length !== 16
  ) {
    return unsupported();
  }
  const iterations = parseInt(toHex(members[1].body), 16);
  if (iterations > MAX_ITERATIONS) fail("TOO_LARGE", "the limit for PBKDF2 is 10,000,000 iterations");
  const [prf] = identified(members.find(({ tag }) => tag === SEQUENCE));
  return { prf, cipher, iv, iterations, salt: members[0].body };
}

/** Opens encrypted PKCS#8, as PEM or DER. The file decides the key's curve. */
export function decryptKey(saved: Data, password: Data): sm2.PrivateKey | p256.PrivateKey {
  // A file may hold the same block twice.
  const found = [...new Map(blocks(saved).map((block) => [toHex(block), block])).values()]
    .map((block) => sequence(block, true))
    .filter((members) => startsWithTags(members, SEQUENCE, OCTET_STRING));
  if (found.length !== 1) fail("INVALID_KEY", `the file holds ${found.length} encrypted keys, not one`);
  const [[algorithm, data]] = found;
  let plain: Output | undefined;
  try {
    plain = apply("decrypt", readScheme(algorithm), password, data.body);
  } catch (error) {
    if (!(error instanceof JadesealError && error.code === "DECRYPTION_FAILED")) throw error;
  }
  const members = sequence(plain);
  if (!plain || !startsWithTags(members, INTEGER, SEQUENCE, OCTET_STRING)) {
    fail("DECRYPTION_FAILED", "the password is wrong or the file is damaged");
  }
  try {
    const curve = toHex(members[1].body);
    return (curve.includes(P256.oid) || curve.includes(P256.order) ? p256 : sm2).PrivateKey.from(plain);
  } finally {
    plain.fill(0);
  }
}
