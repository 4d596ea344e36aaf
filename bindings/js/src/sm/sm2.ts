export type { Layout } from "./ciphertext.js";
export { type Agreement, type ExchangeOptions, Initiator, Responder, type Response } from "./exchange.js";
export { PrivateKey, PublicKey, type SignatureOptions } from "./keys.js";
