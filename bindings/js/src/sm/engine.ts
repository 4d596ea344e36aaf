import binary from "../generated/sm.js";
import { embedded, Engine } from "../engine.js";
import type { Curve } from "../keys.js";

export const engine = new Engine(embedded(binary));

export const SM2: Curve = {
  engine,
  name: "SM2",
  oid: "2a811ccf5501822d",
  order: "fffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54123",
};
