import { createEngine } from "../engine.js";
import binary from "../generated/nist.js";
import type { Curve } from "../keys.js";

/** @internal */
export const engine = createEngine(binary);

/** @internal */
export const P256: Curve = {
  engine,
  name: "P-256",
  oid: "2a8648ce3d030107",
  order: "ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551",
  generator: "6b17d1f2e12c4247",
};

/**
 * Compiles the module without blocking, which Chromium before 114 requires outside a worker.
 * Elsewhere it is optional. Every other call stays synchronous.
 */
export const init = (): Promise<void> => engine.start();
