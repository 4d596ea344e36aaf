// A result is a function of the inputs: it goes the moment that one changes.

import { make, words } from "../ui/dom.js";
import type { InputBox } from "../ui/input.js";
import { Lane } from "../ui/lane.js";
import { sentence, verdict } from "../ui/verdict.js";
import { joined, type Phrase } from "../ui/words.js";
import type { Given, Problem } from "../worker/given.js";
import type { jobs } from "../worker/jobs.js";

/** Set by build.mjs. */
declare const WORKER_SOURCE: string;

export const newLane = (): Lane<typeof jobs> => new Lane(WORKER_SOURCE);

/** No fault, only too early to say anything. */
export class Missing extends Error {
  constructor(readonly what: Phrase) {
    super();
  }
}

export function needed(box: InputBox): Given {
  if (box.isEmpty) throw new Missing(box.label);
  return box.given;
}

export function explanation(error: unknown): HTMLElement {
  if (error instanceof Missing)
    return verdict("neutral", joined(["Waiting for: ", "等待输入："], error.what));
  const { label, message } = error as Problem;
  const title: Phrase = label
    ? joined(["", "无法使用："], label, [" cannot be used", ""])
    : ["No result", "没有结果"];
  return verdict("warning", title, sentence(message));
}

/** `compute` only reads the page. The function that it gives draws, and runs only if nothing has changed. */
export type Compute = () => Promise<() => Node[]>;

export class Result {
  readonly element = make("div", "result");
  private version = 0;
  private isCurrent = false;

  constructor(private readonly compute: Compute) {
    this.element.ariaLive = "polite";
  }

  clear(): void {
    this.version++;
    this.isCurrent = false;
    // Keeping the height keeps the page from jumping at each keystroke.
    this.element.style.minHeight = `${this.element.offsetHeight}px`;
    this.element.setAttribute("aria-busy", "true");
    this.element.replaceChildren(words("p", "working", ["Working…", "计算中…"]));
  }

  async update(): Promise<void> {
    if (this.isCurrent) return;
    const version = ++this.version;
    const draw = await this.compute().catch((error: unknown) => () => [explanation(error)]);
    if (version !== this.version) return;
    this.isCurrent = true;
    this.element.replaceChildren(...draw());
    this.element.style.minHeight = "";
    this.element.setAttribute("aria-busy", "false");
  }
}
