import type { Output } from "./bytes.js";

/** The source of random bytes. A mini-program replaces it. */
export const entropy = {
  fill(bytes: Output): void {
    crypto.getRandomValues(bytes);
  },
};
