export * from "../common.js";
export * as aes from "./aes.js";
export { init } from "./engine.js";
export * as p256 from "./p256.js";
export * as sha256 from "./sha256.js";
