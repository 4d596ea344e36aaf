import { files } from "./module.js";

export { JadesealError } from "../errors.js";
export type { Curve, FileOptions, Key, Protection } from "../files/inputs.js";
export * as convert from "./convert.js";
export type { CiphertextSample, Diagnosis, Finding, SignatureSample, Sm4Sample } from "./diagnose.js";
export { diagnoseCiphertext, diagnoseSignature, diagnoseSm4 } from "./diagnose.js";
export * from "./inspect.js";
export * from "./pki.js";

/** Compiles this entry's module without blocking. Every other call stays synchronous. */
export const init = (): Promise<void> => files.init();
