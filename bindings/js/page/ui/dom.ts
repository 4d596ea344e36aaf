// Elements are made only here, and take text only as text.

import { type Phrase, say } from "./words.js";

type Tags = HTMLElementTagNameMap;

export function make<T extends keyof Tags>(
  tag: T,
  className: string,
  ...children: (Node | string)[]
): Tags[T] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export const words = <T extends keyof Tags>(tag: T, className: string, phrase: Phrase): Tags[T] =>
  say(make(tag, className), phrase);

export function button(className: string, label: Phrase, action: () => void): HTMLButtonElement {
  const element = words("button", className, label);
  element.addEventListener("click", action);
  return element;
}

export const card = (title: Phrase, ...children: Node[]): HTMLElement =>
  make("section", "card", words("h2", "", title), ...children);

export const options = (labels: Record<string, Phrase>): HTMLOptionElement[] =>
  Object.entries(labels).map(([value, label]) => Object.assign(words("option", "", label), { value }));

export function select(...children: Node[]): HTMLSelectElement {
  const element = make("select", "", ...children);
  // Otherwise Back would restore the selection, without the text that it describes.
  element.autocomplete = "off";
  return element;
}

/** A labelled selector. The first option is the default. */
export class Choice<T extends string> {
  readonly element: HTMLElement;
  readonly control: HTMLSelectElement;

  constructor(id: string, label: Phrase, labels: Record<T, Phrase>) {
    this.control = Object.assign(select(...options(labels)), { id });
    this.element = make("label", "choice", words("span", "", label), this.control);
  }

  get value(): T {
    return this.control.value as T;
  }

  set value(value: T) {
    this.control.value = value;
    announceChange(this.control);
  }
}

/** Tools listen for `input`, which only the user's own edits send by themselves. */
export function announceChange(element: Element): void {
  element.dispatchEvent(new Event("input", { bubbles: true }));
}

export function copyButton(text: () => string): HTMLButtonElement {
  const label: Phrase = ["Copy", "复制"];
  const element = button("quiet copy", label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      say(element, ["Copied", "已复制"]);
    } catch {
      // Pages served without TLS have no clipboard.
      say(element, ["No clipboard", "无法复制"]);
    }
    setTimeout(() => say(element, label), 1500);
  });
  return element;
}
