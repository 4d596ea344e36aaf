import { card, make } from "../ui/dom.js";
import type { Phrase } from "../ui/words.js";
import { type Compute, newLane, Result } from "./result.js";

/** Only one tool is open at a time, so they share a worker. */
const lane = newLane();

export type Ask = typeof lane.ask;

export interface Tool {
  id: string;
  title: Phrase;
  element: HTMLElement;
  /** The shared card that it reads, if any. */
  keys?: HTMLElement;
  opened?: () => void;
}

interface Plan extends Omit<Tool, "element" | "opened"> {
  cards: HTMLElement[];
  /** Shows the inputs that the current choices call for. */
  arrange?: () => void;
  compute: (ask: Ask) => ReturnType<Compute>;
}

/** A tool whose result follows its inputs. While it is closed, the result is only cleared. */
export function liveTool({ cards, arrange, compute, ...tool }: Plan): Tool {
  // A tool that was closed while it waited for its keys must not push the open one's request aside.
  const ask: Ask = (name, ...inputs) => (element.hidden ? new Promise(() => {}) : lane.ask(name, ...inputs));
  const result = new Result(() => compute(ask));
  const element = make("div", "tool", ...cards, card(["Result", "结果"], result.element));
  element.hidden = true;
  const changed = (): void => {
    arrange?.();
    result.clear();
    if (!element.hidden) void result.update();
  };
  for (const source of [...cards, tool.keys]) source?.addEventListener("input", changed);
  changed();
  return { ...tool, element, opened: () => void result.update() };
}

export function open(id: string): void {
  location.hash = id;
}
