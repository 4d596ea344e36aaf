// What SM3 and SHA-256 do alike.

import { asLimited, type Data, EMPTY, lent, type Output } from "./bytes.js";
import type { Engine } from "./engine.js";
import { checkInteger } from "./errors.js";
import { hidden, hide } from "./hidden.js";

export const MAX_ITERATIONS = 1e7;
/** Data passes through the module in pieces, so any length takes little memory. */
const PIECE = 1 << 18;

/**
 * @internal Absorbs data into a state, which at first is EMPTY or a prefix of 32 bytes.
 * Gives the next state or the digest.
 */
export const absorb = (engine: Engine, state: Output, data: Data, finish: 0 | 1): Output =>
  lent(data, (rest) => {
    for (; rest.length > PIECE; rest = rest.subarray(PIECE)) {
      [state] = engine.call("hash", [state, rest.subarray(0, PIECE)]);
    }
    return engine.call("hash", [state, rest], finish)[0];
  });

type Step = (data: Data, finish: 0 | 1) => Output;

/** A hash of data that arrives in pieces. */
export abstract class RunningHash {
  /** @internal */
  constructor(engine: Engine) {
    let state = EMPTY;
    hide<Step>(this, (data, finish) =>
      finish ? absorb(engine, state, data, 1) : (state = absorb(engine, state, data, 0)),
    );
  }

  update(data: Data): this {
    hidden<Step>(this)(data, 0);
    return this;
  }

  /** The hash of everything so far. More may follow. */
  digest(): Output {
    return hidden<Step>(this)(EMPTY, 1);
  }
}

/** @internal */
export const hmacOn = (engine: Engine, key: Data, data: Data): Output =>
  engine.call("hmac", [asLimited(key, "the key"), asLimited(data, "the data")])[0];

export const roomForKey = (length: number): Output =>
  new Uint8Array(checkInteger(length, "the length", 1, 1 << 20));

/** @internal */
export function pbkdf2On(
  engine: Engine,
  password: Data,
  salt: Data,
  iterations: number,
  length: number,
): Output {
  const inputs = [asLimited(password, "the password"), asLimited(salt, "the salt"), roomForKey(length)];
  return engine.call("pbkdf2", inputs, checkInteger(iterations, "iterations", 1, MAX_ITERATIONS))[0];
}
