import { embedded, Engine } from "../engine.js";
import binary from "../generated/nist.js";
import type { Curve } from "../keys.js";

export const engine = new Engine(embedded(binary));

export const P256: Curve = {
  engine,
  name: "P-256",
  oid: "2a8648ce3d030107",
  order: "ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551",
};
