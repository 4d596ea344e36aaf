// The library speaks English. These tables give its sentences in Chinese, with `{}` for each part that varies.

import type { Phrase } from "../ui/words.js";
import { DIAGNOSES } from "./diagnoses.js";
import { FAULTS } from "./faults.js";
import { FIXES } from "./fixes.js";
import { NAMES } from "./names.js";

const fixedLength = (english: string): number => english.split("{}").join("").length;

/** The most specific come first. */
const PATTERNS = Object.entries({ ...DIAGNOSES, ...FIXES, ...FAULTS, ...NAMES })
  .sort(([a], [b]) => fixedLength(b) - fixedLength(a))
  .map(([english, chinese]) => {
    const escaped = english.split("{}").map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    return [new RegExp(`^${escaped.join("(.*?)")}$`, "s"), chinese] as const;
  });

/** In the Chinese, `{1}` is the first part in Chinese, and `{=1}` that part as it stands, such as a user's ID. */
function inChinese(english: string): string {
  for (const [pattern, chinese] of PATTERNS) {
    const parts = pattern.exec(english);
    if (!parts) continue;
    return chinese.replace(/\{(=?)(\d)\}/g, (_, asIs, index) =>
      asIs ? parts[index] : inChinese(parts[index]),
    );
  }
  return english;
}

/** What no table has, such as a line of code, stays as it is. */
export const translated = (english: string): Phrase => [english, inChinese(english)];
