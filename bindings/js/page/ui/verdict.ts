// Verdicts, the doctor's findings and inspect's reports.

import type { Finding, Report } from "../../src/doctor/index.js";
import { translated } from "../chinese/translate.js";
import { make, words } from "./dom.js";
import { type Phrase, same } from "./words.js";

export type Tone = "good" | "bad" | "warning" | "neutral";

/** A CRL can list millions. */
const MOST_LISTED = 100;

/** Only for the library's sentences, which start with no identifier. */
export function sentence(english: string): Phrase {
  const [, chinese] = translated(english);
  return [english.charAt(0).toUpperCase() + english.slice(1), chinese];
}

export function verdict(tone: Tone, title: Phrase, detail?: Phrase): HTMLElement {
  const element = make("div", `verdict ${tone}`, words("strong", "", title));
  if (detail) element.append(words("p", "", detail));
  return element;
}

export const warnings = (messages: string[]): HTMLElement[] =>
  messages.map((message) => verdict("warning", ["Take care", "请注意"], sentence(message)));

function finding({ cause, jadeseal, smCrypto, bouncyCastle, openssl }: Finding): HTMLElement {
  const each: [Phrase, string][] = [
    [same("sm-crypto"), smCrypto],
    [same("Bouncy Castle"), bouncyCastle],
    [same("OpenSSL"), openssl],
    [["Jadeseal CLI", "Jadeseal 命令行"], jadeseal],
  ];
  const isCommon = each.every(([, fix]) => fix === jadeseal);
  const fixes: [Phrase, string][] = isCommon ? [[["Any library", "任何库"], jadeseal]] : each;
  const rows = fixes.flatMap(([name, fix]) => [words("dt", "", name), words("dd", "", translated(fix))]);
  return make("div", "finding", words("h3", "", sentence(cause)), make("dl", "", ...rows));
}

/** Of a check that holds, the findings are what other libraries need, and are folded away. */
export function findings(diagnosis: { holds: boolean; findings: Finding[] }): HTMLElement[] {
  const all = diagnosis.findings.map(finding);
  if (!diagnosis.holds || !all.length) return all;
  const title: Phrase = ["Settings for other libraries", "其他库所需的设置"];
  return [make("details", "", words("summary", "", title), ...all)];
}

/** The facts that the library words itself. The others are the file's own text. */
const WORDED = new Set(["type", "format", "layout", "problem", "keyProblem", "warning", "sealedTo"]);

function fact(name: string, value: Report[string]): Node {
  if (typeof value === "boolean") return words("span", "", value ? ["yes", "是"] : ["no", "否"]);
  if (Array.isArray(value)) {
    const items = value.slice(0, MOST_LISTED).map((item) => make("li", "", fact(name, item)));
    const more = value.length - MOST_LISTED;
    if (more > 0) items.push(words("li", "note", [`and ${more} more`, `另有 ${more} 项`]));
    return make("ul", "", ...items);
  }
  if (typeof value === "object") return report(value);
  return WORDED.has(name) ? words("span", "", translated(String(value))) : make("code", "", String(value));
}

export function report({ type, ...facts }: Report): HTMLElement {
  const rows = Object.entries(facts).flatMap(([name, value]) => [
    words("dt", "", translated(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`))),
    make("dd", "", fact(name, value)),
  ]);
  return make("div", "report", words("h3", "", sentence(type)), make("dl", "", ...rows));
}
