import { concat, equalBytes, fromHex, toHex } from "../bytes.js";
import { demand, fail, optionsOf } from "../errors.js";
import { encode, fixedWidth, SEQUENCE, sequence } from "../formats/der.js";
import { checkedPoint, makeSecret } from "../keys.js";
import { arrange, type Layout } from "../sm/ciphertext.js";
import { SM2 } from "../sm/engine.js";
import { callOn, digestOf, PrivateKey, PublicKey } from "../sm/keys.js";
import { attempt, fromDigits, fromLimited, fromText, type Input, toText } from "./convert.js";

export interface KeyPairHex {
  privateKey: string;
  publicKey: string;
}

export interface Point extends KeyPairHex {
  k: { toString(radix?: number): string };
  x1: { toString(radix?: number): string };
}

export interface SignatureOptions {
  /** Whether to hash with SM3 and Z first. True by default, unlike sm-crypto-v2 and sm-crypto before 0.4. */
  hash?: boolean | undefined;
  der?: boolean | undefined;
  userId?: string | undefined;
  /** Ignored: the public key is always derived. */
  publicKey?: string | undefined;
  /** An entry is removed but not used: the nonce is always fresh. */
  pointPool?: Point[] | undefined;
}

const toNumber = (hex: string): bigint => BigInt(`0x0${hex}`);
const fromNumber = (number: bigint): Uint8Array => fromHex(number.toString(16).padStart(64, "0"));

/** Reading a private key costs as much as a signature, and callers pass the same one again and again. */
let latest: { number: Uint8Array; key: PrivateKey } | undefined;

function privateKeyOf(hex: string): PrivateKey {
  const digits = fromDigits(hex);
  const number =
    (digits.length ? fixedWidth(digits) : undefined) ?? fail("INVALID_KEY", "Invalid private key");
  if (!latest || !equalBytes(latest.number, number)) {
    const key = new PrivateKey(makeSecret(SM2, number));
    latest?.key.destroy();
    latest?.number.fill(0);
    latest = { number, key };
  }
  return latest.key;
}

const publicKeyOf = (hex: string): PublicKey | undefined =>
  attempt(() => {
    const point = fromHex(hex);
    return point.length === 64 ? undefined : new PublicKey(SM2, checkedPoint(SM2, point));
  });

interface Generator {
  nextBytes(bytes: number[]): void;
}

/** The number that jsbn's constructor makes of these arguments. */
function seedNumber(seed: string | number | readonly number[], second?: number | Generator): bigint {
  if (typeof seed === "number") {
    demand(typeof second === "object", "a seed that is a count of bits needs a generator with nextBytes");
    const bytes = new Array<number>((seed >> 3) + 1).fill(0);
    second.nextBytes(bytes);
    return BigInt.asUintN(seed, toNumber(toHex(Uint8Array.from(bytes))));
  }
  if (typeof seed !== "string") return BigInt.asIntN(8 * seed.length, toNumber(toHex(fromText(seed))));
  const radix = second ?? 10;
  demand(typeof radix === "number", "the radix must be a number");
  return [...seed].reduce((sum, character) => {
    const digit = parseInt(character, 36);
    // jsbn skips other characters, which turns a passphrase into a far weaker key. It does take letters as digits.
    demand(digit < (radix === 10 ? 36 : radix), "the seed holds a character that is no digit");
    return sum * BigInt(radix) + BigInt(digit);
  }, BigInt(0));
}

/** A new pair, or the one that sm-crypto makes from this seed. */
export function generateKeyPairHex(
  seed?: string | number | readonly number[],
  second?: number | Generator,
): KeyPairHex {
  let number;
  if (seed) {
    const range = toNumber(SM2.order) - BigInt(1);
    number = fromNumber((((seedNumber(seed, second) % range) + range) % range) + BigInt(1));
  }
  const [state, secret, point] = makeSecret(SM2, number);
  const pair = { privateKey: toHex(secret), publicKey: toHex(point) };
  state.fill(0);
  secret.fill(0);
  return pair;
}

export const getPublicKeyFromPrivateKey = (privateKey: string): string =>
  toHex(privateKeyOf(privateKey).publicKey.toBytes());

export function compressPublicKeyHex(publicKey: string): string {
  const key = publicKey.length === 130 && publicKeyOf(publicKey);
  return key
    ? toHex(key.toBytes({ compressed: true }))
    : fail("INVALID_KEY", "Invalid public key to compress");
}

export function comparePublicKeyHex(first: string, second: string): boolean {
  const [a, b] = [first, second].map(publicKeyOf);
  return !!a && !!b && equalBytes(a.toBytes(), b.toBytes());
}

export const verifyPublicKey = (publicKey: string): boolean => !!publicKeyOf(publicKey);

/** `asn1` comes from sm-crypto-v2: the ciphertext is DER. */
export interface CipherOptions {
  asn1?: boolean;
}

/** In mode 0, sm-crypto-v2 exchanges the DER's last two members. */
function inOrder(der: Uint8Array, cipherMode: number): Uint8Array {
  if (cipherMode !== 0) return der;
  const members = sequence(der).map(({ tag, body }) => encode(tag, body));
  return encode(SEQUENCE, ...members.slice(0, 2), ...members.slice(2).reverse());
}

/** Hex without the 04: C1C2C3 if `cipherMode` is the number 0, else C1C3C2. */
export function doEncrypt(
  message: Input,
  publicKey: string,
  cipherMode = 1,
  options?: CipherOptions,
): string {
  const key = publicKeyOf(publicKey) ?? fail("INVALID_KEY", "Invalid public key");
  const sealed = callOn(key, "encrypt", fromLimited(message));
  if (optionsOf(options).asn1) return toHex(inOrder(arrange(sealed, "der"), cipherMode));
  return toHex(arrange(sealed, cipherMode === 0 ? "bare-c1c2c3" : "bare-c1c3c2"));
}

/** As in sm-crypto, a ciphertext that does not open gives an empty result. */
export function doDecrypt(
  hex: string,
  privateKey: string,
  cipherMode: number | undefined,
  options: CipherOptions & { output: "array" },
): number[];
export function doDecrypt(
  hex: string,
  privateKey: string,
  cipherMode?: number,
  options?: CipherOptions & { output?: "string" },
): string;
export function doDecrypt(
  hex: string,
  privateKey: string,
  cipherMode?: number,
  options?: CipherOptions & { output?: "string" | "array" },
): string | number[];
export function doDecrypt(
  hex: string,
  privateKey: string,
  cipherMode = 1,
  options?: CipherOptions & { output?: string },
): string | number[] {
  const key = privateKeyOf(privateKey);
  const order = cipherMode === 0 ? "c1c2c3" : "c1c3c2";
  const open = (layout: Layout): Uint8Array | undefined =>
    attempt(() =>
      key.decrypt(layout === "der" ? inOrder(fromHex(hex), cipherMode) : fromHex(hex), { layout }),
    );
  const { asn1, output } = optionsOf(options);
  const message = (asn1 ? open("der") : (open(`bare-${order}`) ?? open(order))) ?? concat();
  return output === "array" ? Array.from(message) : toText(message);
}

function numberToSign(message: Input, key: PublicKey, options: SignatureOptions): Uint8Array {
  const { hash = true, userId } = optionsOf(options);
  if (hash) return digestOf(key, typeof message === "string" ? message : fromText(message), userId);
  // Without the hash, the whole message is the number e.
  const bytes = fromText(message);
  return fixedWidth(bytes) ?? fromNumber(toNumber(toHex(bytes)) % toNumber(SM2.order));
}

export function doSignature(message: Input, privateKey: string, options: SignatureOptions = {}): string {
  const key = privateKeyOf(privateKey);
  options.pointPool?.pop();
  return toHex(
    key.signDigest(numberToSign(message, key.publicKey, options), { encoding: options.der ? "der" : "raw" }),
  );
}

export function doVerifySignature(
  message: Input,
  signature: string,
  publicKey: string,
  options: SignatureOptions = {},
): boolean {
  const key = publicKeyOf(publicKey);
  if (!key) return false;
  const digest = numberToSign(message, key, options);
  return (
    attempt(() => key.verifyDigest(digest, fromHex(signature), { encoding: options.der ? "der" : "raw" })) ??
    false
  );
}

export function getPoint(): Point {
  const pair = generateKeyPairHex();
  const number = (hex: string): Point["k"] => ({ toString: (radix) => toNumber(hex).toString(radix) });
  return { ...pair, k: number(pair.privateKey), x1: number(pair.publicKey.slice(2, 66)) };
}
