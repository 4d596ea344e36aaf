import { type Data, EMPTY, type Output } from "../bytes.js";
import { absorb, hmacOn, pbkdf2On, RunningHash } from "../hashing.js";
import { engine } from "./engine.js";

export const hash = (data: Data): Output => absorb(engine, EMPTY, data, 1);

export const hmac = (key: Data, data: Data): Output => hmacOn(engine, key, data);

/** PBKDF2 with HMAC-SM3. */
export const pbkdf2 = (password: Data, salt: Data, iterations: number, length: number): Output =>
  pbkdf2On(engine, password, salt, iterations, length);

/** SM3 of data that arrives in pieces. */
export class Hash extends RunningHash {
  constructor() {
    super(engine);
  }
}
