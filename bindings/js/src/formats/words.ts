// Tells a placeholder or a path from a number in base64, whose digits it shares.

import { within } from "../bytes.js";
import { sum } from "./digits.js";

/** Bit n stands for the nth letter: "aeinorst", and "acdehiklmnoprstuy". */
const [COMMONEST, COMMON] = [0x1cc222, 0x23dfb3a];

/** 1 for a capital, 2 for a small letter, 4 for a figure, else 0. */
const kindOf = (code: number): number =>
  (1 & within(code, 65, 90)) | (2 & within(code, 97, 122)) | (4 & within(code, 48, 57));

/**
 * Whether some 43 digits are too orderly to be random. Words have common letters, mostly in one case;
 * a path has separators between runs of one kind. Fewer than one random key in ten million passes for either.
 */
export function readsAsWords(digits: Uint8Array): boolean {
  // Java's sign byte puts an A or two in front.
  digits = digits.slice(-43);
  const letters = sum(
    digits,
    (code) => within(code | 32, 97, 122) & (((COMMONEST >> code) & 1) + ((COMMON >> code) & 1)),
  );
  const separators = -sum(digits, (code) => within(code | 2, 47, 47) | within(code, 95, 95));
  const runs = -sum(
    digits,
    (code, i) => within(kindOf(code) & kindOf(digits[i - 1]), 1, 4) + within(code ^ digits[i - 1], 0, 0),
  );
  const imbalance = Math.abs(sum(digits, (code) => within(code, 65, 90) - within(code, 97, 122)));
  return letters + 2 * separators + imbalance > 81 || letters + 8 * separators + 3 * runs > 172;
}

/** A path such as `lib/x86_64` has digits of both alphabets, and no encoder's output does. */
export const mixesAlphabets = (digits: Uint8Array): boolean =>
  sum(digits, (code) => within(code, 47, 47)) *
    sum(digits, (code) => within(code, 45, 45) | within(code, 95, 95)) >
  0;
