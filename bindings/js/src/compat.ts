// Importing this lets `jadeseal` and `jadeseal/sm-crypto` run where WebAssembly or its SIMD cannot,
// on the same core translated into JavaScript.

import type { Instance } from "./engine.js";
import { JadesealError } from "./errors.js";
import translated from "./generated/plain.js";
import { engine } from "./sm/engine.js";
import { hash } from "./sm/sm3.js";

export * from "./index.js";
export * as smCrypto from "./sm-crypto/index.js";

/** The first instance settles it for good, since keys hold state in their build's own layout. */
let isNative: boolean | undefined;

const plain = (): Instance => ({ exports: translated(engine.imports) });

function keep(instance: Instance): Instance {
  isNative ??= true;
  return isNative ? instance : plain();
}

function fallBack(error: unknown): Instance {
  if (isNative || !(error instanceof JadesealError)) throw error;
  isNative = false;
  return plain();
}

const { instantiate, load } = engine;
engine.instantiate = () => {
  try {
    return isNative === false ? plain() : keep(instantiate());
  } catch (error) {
    return fallBack(error);
  }
};
engine.load = () => (isNative === false ? Promise.resolve(plain()) : load().then(keep, fallBack));

/** Whether calls run as WebAssembly, and not as the slower JavaScript. */
export function usesWebAssembly(): boolean {
  hash("");
  return isNative !== false;
}
