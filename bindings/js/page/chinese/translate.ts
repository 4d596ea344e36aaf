// The library speaks English. These tables give its sentences in Chinese, with `{}` for each part that varies.

import type { Phrase } from "../ui/words.js";
import { DIAGNOSES } from "./diagnoses.js";
import { FAULTS } from "./faults.js";
import { FIXES } from "./fixes.js";
import { GATEWAYS } from "./gateways.js";
import { NAMES } from "./names.js";

const fixedLength = (english: string): number => english.split("{}").join("").length;

/** The most specific come first. */
const PATTERNS = Object.entries({ ...DIAGNOSES, ...FIXES, ...FAULTS, ...GATEWAYS, ...NAMES })
  .sort(([a], [b]) => fixedLength(b) - fixedLength(a))
  .map(([english, chinese]) => {
    const escaped = english.split("{}").map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    return [new RegExp(`^${escaped.join("(.*?)")}$`, "s"), chinese] as const;
  });

/** How the Chinese takes a part: `{1}` translated, `{=1}` as it stands, `{*1}` clause by clause. */
const TAKES: Record<string, (part: string) => string> = {
  "": inChinese,
  "=": (part) => part,
  "*": (part) =>
    part
      .split(/, (?=with |without |leaving )/)
      .map(inChinese)
      .join("，"),
};

function inChinese(english: string): string {
  for (const [pattern, chinese] of PATTERNS) {
    const parts = pattern.exec(english);
    if (parts) return chinese.replace(/\{([=*]?)(\d)\}/g, (_, way, index) => TAKES[way](parts[index]));
  }
  return english;
}

/** What no table has, such as a line of code, stays as it is. */
export const translated = (english: string): Phrase => [english, inChinese(english)];
