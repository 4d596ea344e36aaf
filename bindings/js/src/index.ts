export * from "./common.js";
export * as sm2 from "./sm/sm2.js";
export * as sm3 from "./sm/sm3.js";
export * as sm4 from "./sm/sm4.js";
