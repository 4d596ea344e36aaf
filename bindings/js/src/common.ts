export { type Bytes, type Data, equalBytes, fromHex, toHex } from "./bytes.js";
export { type ErrorCode, JadesealError } from "./errors.js";
export { randomBytes } from "./random.js";
