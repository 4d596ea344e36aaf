import { files } from "./module.js";

export { JadesealError } from "../errors.js";
export { RejectedError, type Rule } from "../files/errors.js";
export type { Curve, FileOptions, Key, Protection } from "../files/inputs.js";
export * from "./authority.js";
export type { Certificate, Certificates, Trust } from "./certificate.js";
export type { Crl, Crls, Reason, Revocation } from "./crl.js";
export * as pkcs7 from "./pkcs7.js";
export * as timestamp from "./timestamp.js";
export * from "./x509.js";

/** Compiles this entry's module without blocking. Every other call stays synchronous. */
export const init = (): Promise<void> => files.init();
