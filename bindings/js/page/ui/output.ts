// A result, shown as text, hex or base64, and copied or saved exactly.

import { toHex } from "../../src/bytes.js";
import { button, copyButton, make, options, select } from "./dom.js";
import { byteCount, joined, labelled, type Phrase, retell, same, say } from "./words.js";

export type View = "text" | "hex" | "base64";

const MOST_SHOWN = 16384;
/** Controls other than tab and LF, and whatever has no width or reorders text. */
const INVISIBLE = /((?![\t\n])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}])/u;

function asText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

const asBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

function marked(text: string): (Node | string)[] {
  return text.split(INVISIBLE).map((part, index) => {
    if (index % 2 === 0) return part;
    const code = (part.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, "0");
    return make("mark", "", part === "\r" ? "CR" : `U+${code}`);
  });
}

export class OutputBox {
  private readonly element: HTMLElement;
  private readonly view: HTMLSelectElement;
  private readonly title = make("h3", "");
  private readonly value = make("pre", "value");
  private readonly note = make("p", "note");
  private bytes: Uint8Array = new Uint8Array();
  private text: string | undefined;
  private fileName = "";
  /** The user's choice, which outlasts a result that is not text. */
  private wanted: View;

  constructor(id: string, label: Phrase, view: View) {
    this.wanted = view;
    this.view = select(
      ...options({ text: ["Text", "文本"], hex: ["Hex", "十六进制"], base64: same("Base64") }),
    );
    say(this.view, labelled(label, ["form", "格式"]), "ariaLabel");
    this.view.addEventListener("input", (event) => {
      // Looking at a result another way changes no input.
      event.stopPropagation();
      this.prefer(this.view.value as View);
      this.draw();
    });
    const save = button("quiet save", ["Save", "保存"], () => this.save());
    const copy = copyButton(() => this.spelled(this.bytes));
    this.value.tabIndex = 0;
    this.element = make(
      "div",
      "box",
      make("div", "head", say(this.title, label), make("div", "actions", this.view)),
      this.value,
      make("div", "foot", this.note, make("div", "actions", copy, save)),
    );
    this.element.id = id;
  }

  retitle(title: Phrase): void {
    say(this.title, title);
  }

  prefer(view: View): void {
    this.wanted = view;
  }

  /** The box, holding these bytes, for the caller to put on the page. */
  showing(bytes: Uint8Array, fileName: string): HTMLElement {
    [this.bytes, this.text, this.fileName] = [bytes, asText(bytes), fileName];
    this.draw();
    return retell(this.element);
  }

  private spelled(bytes: Uint8Array): string {
    if (this.view.value === "text") return this.text as string;
    return this.view.value === "hex" ? toHex(bytes) : asBase64(bytes);
  }

  private draw(): void {
    const isRefused = this.wanted === "text" && this.text === undefined;
    this.view.value = isRefused ? "hex" : this.wanted;
    const whole = this.spelled(this.bytes.subarray(0, MOST_SHOWN));
    this.value.replaceChildren(...marked(whole.slice(0, MOST_SHOWN)));
    const notes = [byteCount(this.bytes.length)];
    if (isRefused) notes.push([", not UTF-8, so shown in hex", "，不是 UTF-8，故以十六进制显示"]);
    if (whole.length > MOST_SHOWN) notes.push(["; only the start is shown", "，仅显示开头部分"]);
    say(this.note, joined(...notes));
  }

  /** The bytes themselves, whatever the view; but bare keys are read only from hex, so theirs is saved. */
  private save(): void {
    const content = this.fileName.endsWith(".hex") ? toHex(this.bytes) : this.bytes;
    const href = URL.createObjectURL(new Blob([content as BlobPart]));
    Object.assign(make("a", ""), { href, download: this.fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
