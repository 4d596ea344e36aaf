import type { Output } from "./bytes.js";
import { entropy } from "./entropy.js";
import { checkInteger, fail } from "./errors.js";

/** Up to 65,536 bytes from the platform's secure source, for keys and IVs. */
export function randomBytes(length: number): Output {
  const bytes = new Uint8Array(checkInteger(length, "the length", 0, 65536));
  try {
    entropy.fill(bytes);
  } catch {
    fail("NO_ENTROPY", "no secure random bytes are available");
  }
  return bytes;
}
