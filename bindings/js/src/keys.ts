// What the keys of both curves do alike.

import { type Bytes, asBytes, concat, type Data, EMPTY, equalBytes, type Output } from "./bytes.js";
import { type Engine, OUT_OF_RANGE } from "./engine.js";
import { badKey, optionsOf } from "./errors.js";
import { fixedWidth } from "./formats/der.js";
import { type CurveNames, findKeys, type Found, privateDer, publicDer } from "./formats/keyfile.js";
import { type SignatureOptions, writeSignature } from "./formats/signature.js";
import { toPem } from "./formats/saved.js";
import { hidden, hide } from "./hidden.js";

/** @internal */
export interface Curve extends CurveNames {
  engine: Engine;
}

/** @internal The module's own form of a private key, then its number and its point. */
export type Secret = Output[];

/** @internal */
export interface PublicState {
  curve: Curve;
  point: Output;
}

interface PrivateState {
  curve: Curve;
  /** Empty once the key is destroyed. */
  secret: Secret;
}

/** @internal */
export function secretOf(key: object, wanted?: Curve): Secret {
  const state = key instanceof PrivateKeyBase && hidden<PrivateState>(key);
  return state && state.secret.length && (!wanted || wanted === state.curve)
    ? state.secret
    : badKey("the private key is missing, destroyed or of another curve");
}

/** @internal Without a number, a new key. */
export const makeSecret = (curve: Curve, number: Uint8Array = EMPTY): Secret =>
  curve.engine.call("private_key", [number]);

/** @internal */
export const checkedPoint = (curve: Curve, point: Uint8Array): Output =>
  curve.engine.call("public_key", [point])[0];

/** The one key that all of these are. If they are public, it has only its point. */
function theKey(curve: Curve, keys: Found[]): Secret {
  let key: Secret | undefined;
  for (const { number, points } of keys) {
    const agree = (other: Secret, fault: string): void => {
      key = key || other;
      if (!equalBytes(key[2], other[2])) badKey(fault);
    };
    const several = "the file holds several keys";
    if (number) agree(makeSecret(curve, fixedWidth(number) || badKey(OUT_OF_RANGE)), several);
    for (const point of points) {
      const fault = number ? "the private key is stored with another's public key" : several;
      agree([EMPTY, EMPTY, checkedPoint(curve, point)], fault);
    }
  }
  return key as Secret;
}

/** @internal Any public keys beside the private one are ignored. */
export function readSecret(curve: Curve, saved: Data): Secret {
  const keys = findKeys(curve, saved).filter(({ number }) => number);
  return keys.length ? theKey(curve, keys) : badKey("this is a public key, not a private one");
}

/** @internal */
export function readPoint(curve: Curve, saved: Data, takesPrivate: boolean): Output {
  const keys = findKeys(curve, saved);
  // Taken for a private number, x alone would give a key whose secret everyone knows.
  if (keys[0].bare) badKey("this is half a public key, or a private one: a point is 33, 64 or 65 bytes");
  if (!takesPrivate && keys.some(({ number }) => number)) badKey("this is a private key, not a public one");
  return theKey(curve, keys)[2];
}

export abstract class PublicKeyBase {
  /** @internal */
  constructor(curve: Curve, point: Output) {
    hide<PublicState>(this, { curve, point });
  }

  /** 04, x and y; or, compressed, 02 or 03 and x. */
  toBytes(options?: { compressed?: boolean }): Output {
    const { point } = hidden<PublicState>(this);
    return optionsOf(options).compressed
      ? concat([2 + (point[64] & 1)], point.subarray(1, 33))
      : point.slice();
  }

  /** SubjectPublicKeyInfo. */
  toDer(): Output {
    return publicDer(hidden<PublicState>(this).curve, this.toBytes());
  }

  toPem(): string {
    return toPem("PUBLIC KEY", this.toDer());
  }
}

export abstract class PrivateKeyBase {
  /** @internal */
  constructor(curve: Curve, secret: Secret) {
    hide<PrivateState>(this, { curve, secret });
  }

  /** Signs 32 bytes that the caller has hashed. */
  signDigest(digest: Bytes, options?: SignatureOptions): Output {
    const inputs = [secretOf(this)[0], asBytes(digest, "the digest", [32])];
    return writeSignature(hidden<PrivateState>(this).curve.engine.call("sign", inputs)[0], options);
  }

  /** The secret number, in 32 bytes. */
  toBytes(): Output {
    return secretOf(this)[1].slice();
  }

  /** PKCS#8, not encrypted. */
  toDer(): Output {
    const [, number, point] = secretOf(this);
    return privateDer(hidden<PrivateState>(this).curve, number, point);
  }

  toPem(): string {
    return toPem("PRIVATE KEY", this.toDer());
  }

  /** Overwrites the key. Its public key stays usable. */
  destroy(): void {
    for (const part of hidden<PrivateState>(this).secret.splice(0).slice(0, 2)) part.fill(0);
  }
}
