import binary from "../generated/sm.js";
import { createEngine } from "../engine.js";
import type { Curve } from "../keys.js";

/** @internal */
export const engine = createEngine(binary, '; import "jadeseal/compat" first');

/** @internal */
export const SM2: Curve = {
  engine,
  name: "SM2",
  oid: "2a811ccf5501822d",
  order: "fffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54123",
  generator: "32c4ae2c1f198119",
};

/**
 * Compiles the module without blocking, which Chromium before 114 requires outside a worker.
 * Elsewhere it is optional. Every other call stays synchronous.
 */
export const init = (): Promise<void> => engine.start();
