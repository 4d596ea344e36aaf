// An SM2 key split between a client and a server, neither of which ever holds it whole. The protocol is
// unaudited, and needs a confidential channel on which both sides are authenticated.

import { files } from "./module.js";

export { JadesealError } from "../errors.js";
export type { Layout } from "../sm/ciphertext.js";
export { Exchange, type Link, type SignOptions } from "./exchange.js";
export { type Operation, Request } from "./request.js";
export { type Purpose, Share, type ShareProtection } from "./share.js";

/** Compiles this entry's module without blocking. Every call but `run` stays synchronous. */
export const init = (): Promise<void> => files.init();
