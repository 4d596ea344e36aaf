// Every entry under one global, for a script tag.

export * from "./index.js";
export * as keystore from "./keystore.js";
export * as nist from "./nist/index.js";
export * as smCrypto from "./sm-crypto/index.js";
