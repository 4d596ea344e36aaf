// What the keys of both curves do alike.

import { type Bytes, asBytes, concat, type Data, EMPTY, equalBytes, type Output } from "./bytes.js";
import type { Engine } from "./engine.js";
import { badKey } from "./errors.js";
import { fixedWidth } from "./formats/der.js";
import { type CurveNames, findKey, type Found, privateDer, publicDer } from "./formats/keyfile.js";
import { type SignatureOptions, writeSignature } from "./formats/signature.js";
import { toPem } from "./formats/text.js";

/** @internal */
export interface Curve extends CurveNames {
  engine: Engine;
}

/** @internal The module's own form of a private key, then its number and its point. */
export type Secret = Output[];

/** Kept apart from the keys, so that printing or serialising one shows nothing. */
const secrets = new WeakMap<object, [Curve, Secret]>();

/** @internal */
export function secretOf(key: object, curve: Curve): Secret {
  const entry = secrets.get(key);
  return entry?.[0] === curve ? entry[1] : badKey(`the ${curve.name} private key is missing or destroyed`);
}

/** @internal Without a number, a new key. */
export const makeSecret = (curve: Curve, number: Uint8Array = EMPTY): Secret =>
  curve.engine.call("private_key", [number]);

/** @internal */
export const checkedPoint = (curve: Curve, point: Uint8Array): Output =>
  curve.engine.call("public_key", [point])[0];

/** @internal */
export function readSecret(curve: Curve, { number, point }: Found): Secret {
  if (!number) badKey("this is a public key, not a private one");
  const secret = makeSecret(curve, fixedWidth(number) ?? badKey("the private key is out of range"));
  if (point && !equalBytes(checkedPoint(curve, point), secret[2])) {
    badKey("the private key is stored with another's public key");
  }
  return secret;
}

/** @internal */
export function readPoint(curve: Curve, saved: Data): Output {
  const found = findKey(curve, saved);
  if (!found.number) return checkedPoint(curve, found.point as Uint8Array);
  // A bare number would turn a truncated point into some other valid key.
  if (found.bare) badKey("a public key is 33, 64 or 65 bytes");
  return readSecret(curve, found)[2];
}

export abstract class PublicKeyBase {
  readonly #curve: Curve;
  readonly #point: Output;

  /** @internal */
  constructor(curve: Curve, point: Output) {
    this.#curve = curve;
    this.#point = point;
  }

  /** 04, x and y; or, compressed, 02 or 03 and x. */
  toBytes(options?: { compressed?: boolean }): Output {
    const point = this.#point;
    return options?.compressed ? concat([2 + (point[64] & 1)], point.subarray(1, 33)) : point.slice();
  }

  /** SubjectPublicKeyInfo. */
  toDer(): Output {
    return publicDer(this.#curve, this.#point);
  }

  toPem(): string {
    return toPem("PUBLIC KEY", this.toDer());
  }
}

export abstract class PrivateKeyBase {
  readonly #curve: Curve;

  /** @internal */
  constructor(curve: Curve, secret: Secret) {
    this.#curve = curve;
    secrets.set(this, [curve, secret]);
  }

  /** Signs 32 bytes that the caller has hashed. */
  signDigest(digest: Bytes, options?: SignatureOptions): Output {
    const inputs = [secretOf(this, this.#curve)[0], asBytes(digest, "the digest", [32])];
    return writeSignature(this.#curve.engine.call("sign", inputs)[0], options);
  }

  /** The secret number, in 32 bytes. */
  toBytes(): Output {
    return secretOf(this, this.#curve)[1].slice();
  }

  /** PKCS#8, not encrypted. */
  toDer(): Output {
    const [, number, point] = secretOf(this, this.#curve);
    return privateDer(this.#curve, number, point);
  }

  toPem(): string {
    return toPem("PRIVATE KEY", this.toDer());
  }

  /** Overwrites the key. Its public key stays usable. */
  destroy(): void {
    for (const part of secrets.get(this)?.[1].slice(0, 2) ?? []) part.fill(0);
    secrets.delete(this);
  }
}
