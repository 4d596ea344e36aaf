import { files } from "./module.js";

export { JadesealError } from "../errors.js";
export type { Curve, FileOptions, Key, Protection } from "../files/inputs.js";
export * as convert from "./convert.js";
export * from "./diagnose.js";
export * from "./inspect.js";

/** Compiles this entry's module without blocking. Every other call stays synchronous. */
export const init = (): Promise<void> => files.init();
