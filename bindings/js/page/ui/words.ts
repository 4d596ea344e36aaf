// Everything that the page says, it holds in both languages, so switching recomputes nothing.

export type Phrase = readonly [english: string, chinese: string];

/** For names and users' text, which have no translation. */
export const same = (text: string): Phrase => [text, text];

export const joined = (...parts: Phrase[]): Phrase => [
  parts.map((part) => part[0]).join(""),
  parts.map((part) => part[1]).join(""),
];

export const labelled = (label: Phrase, text: Phrase): Phrase => joined(label, [": ", "："], text);

export function byteCount(count: number): Phrase {
  const figure = count.toLocaleString("en");
  return [`${figure} ${count === 1 ? "byte" : "bytes"}`, `${figure} 字节`];
}

type Slot = "textContent" | "placeholder" | "ariaLabel";

const said = new WeakMap<Element, Partial<Record<Slot, Phrase>>>();
let chinese = navigator.language.startsWith("zh");

function write(element: Element): void {
  for (const [slot, phrase] of Object.entries(said.get(element) ?? {})) {
    Object.assign(element, { [slot]: phrase[Number(chinese)] });
  }
}

export function say<T extends Element>(element: T, phrase: Phrase, slot: Slot = "textContent"): T {
  said.set(element, { ...said.get(element), [slot]: phrase });
  write(element);
  return element;
}

/** Brings a tree that was off the page into the current language. */
export function retell<T extends Element>(root: T): T {
  [root, ...root.querySelectorAll("*")].forEach(write);
  return root;
}

export function applyLanguage(): void {
  retell(document.documentElement).lang = chinese ? "zh-Hans" : "en";
}

export function switchLanguage(): void {
  chinese = !chinese;
  applyLanguage();
}
