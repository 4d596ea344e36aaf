// A box that takes text, hex, base64 or a file, and never loses what it held.

import { toHex } from "../../src/bytes.js";
import type { Form, Given } from "../worker/given.js";
import { announceChange, button, make, options, select, words } from "./dom.js";
import { byteCount, joined, labelled, type Phrase, same, say } from "./words.js";

/** A text box turns CR into LF, so this sign stands for it there. */
const CR_SIGN = "␍";
const MOST_BYTES = 64 << 20;
/** A longer paste would make the text box crawl. */
const MOST_EDITABLE = 1 << 20;

const FORMS: Record<Form, Phrase> = {
  auto: ["Any form", "自动识别"],
  text: ["Text", "文本"],
  hex: ["Hex", "十六进制"],
  base64: same("Base64"),
};

/** Bytes that are held whole and not edited. */
interface Attachment {
  name: string;
  bytes: Uint8Array;
}

export interface Content {
  form: Form;
  text?: string;
  attachment?: Attachment;
}

interface Settings {
  /** The first form. `auto` is for what the library recognises by itself, such as PEM. */
  form: Form;
  rows: number;
  text?: string;
  placeholder?: Phrase;
  masked?: boolean;
}

export class InputBox {
  readonly element: HTMLElement;
  private readonly area = make("textarea", "");
  private readonly form: HTMLSelectElement;
  private readonly chip = make("div", "attachment");
  private readonly note = make("p", "note");
  private readonly actions = make("div", "actions");
  private readonly previous = button("quiet previous", ["Previous", "恢复上一个"], () => this.goBack());
  private attachment: Attachment | undefined;
  private earlier: Content[] = [];
  /** The file being read. Anything newer takes its place. */
  private awaited: File | undefined;

  constructor(
    id: string,
    readonly label: Phrase,
    private readonly settings: Settings,
  ) {
    const { form, rows, text, placeholder, masked } = settings;
    const { hex, base64 } = FORMS;
    const plain = form === "auto" ? "auto" : "text";
    this.form = select(...options({ [plain]: FORMS[plain], hex, base64 }));
    say(this.form, labelled(label, ["form", "格式"]), "ariaLabel");
    Object.assign(this.area, { id: `${id}-text`, rows, spellcheck: false, autocomplete: "off" });
    this.area.autocapitalize = "off";
    this.area.classList.toggle("masked", Boolean(masked));
    if (placeholder) say(this.area, placeholder, "placeholder");

    const picker = Object.assign(make("input", ""), { type: "file", hidden: true });
    const pick = button("quiet", ["File…", "文件…"], () => picker.click());
    const name = Object.assign(words("label", "", label), { htmlFor: this.area.id });
    this.actions.append(this.previous);
    this.element = make(
      "div",
      "box",
      make("div", "head", name, make("div", "actions", this.form, pick, picker)),
      this.area,
      this.chip,
      make("div", "foot", this.note, this.actions),
    );
    this.element.id = id;
    this.listen(picker);
    this.show({ form, text });
  }

  get content(): Content {
    return { form: this.form.value as Form, text: this.area.value, attachment: this.attachment };
  }

  get isEmpty(): boolean {
    return !this.attachment && !this.area.value.trim();
  }

  get given(): Given {
    const bytes = this.attachment?.bytes ?? new TextEncoder().encode(withCr(this.area.value));
    return { label: this.label, form: this.content.form, bytes };
  }

  addActions(...buttons: HTMLElement[]): this {
    this.actions.append(...buttons);
    return this;
  }

  /** What the box held stays within reach of "Previous". */
  replace(content: Content): void {
    if (!isSame(this.content, content)) this.remember();
    this.show(content);
  }

  /** Takes a signature or a ciphertext that the page made. */
  take(bytes: Uint8Array): void {
    const content =
      2 * bytes.length > MOST_EDITABLE
        ? { attachment: { name: "result.bin", bytes } }
        : { text: toHex(bytes) };
    this.replace({ form: "auto", ...content });
  }

  async load(file: File): Promise<void> {
    const refuse = (why: Phrase): void => {
      say(this.note, joined(same(file.name), why)).className = "note bad";
    };
    if (file.size > MOST_BYTES) {
      return refuse([" was not loaded: the limit is 64 MiB.", " 未载入：上限为 64 MiB。"]);
    }
    this.awaited = file;
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (this.awaited !== file) return;
    if (!buffer) return refuse([" was not loaded: it cannot be read.", " 未载入：无法读取。"]);
    const attachment = { name: file.name, bytes: new Uint8Array(buffer) };
    this.replace({ form: this.content.form, attachment });
  }

  private remember(): void {
    const held = this.content;
    this.earlier = this.earlier.filter((other) => !isSame(other, held));
    if (held.text || held.attachment) this.earlier.push(held);
  }

  private rememberIfSelected(): void {
    if (this.area.selectionEnd - this.area.selectionStart === this.area.value.length) this.remember();
  }

  /** Goes round, so that going back loses nothing either. */
  private goBack(): void {
    const [held, wanted] = [this.content, this.earlier.pop()];
    if (held.text || held.attachment) this.earlier.unshift(held);
    if (wanted) this.show(wanted);
  }

  private show({ form, text = "", attachment }: Content): void {
    [this.form.value, this.area.value, this.attachment] = [form, text, attachment];
    [this.area.hidden, this.chip.hidden] = [Boolean(attachment), !attachment];
    if (attachment) {
      const remove = button("quiet remove", ["Remove", "移除"], () =>
        this.replace({ form: this.content.form }),
      );
      this.chip.replaceChildren(make("span", "", attachment.name), remove);
    }
    if (this.settings.form !== "auto") {
      say(this.form.options[0], attachment ? ["As it is", "原始字节"] : FORMS.text);
    }
    announceChange(this.area);
  }

  private describe(): void {
    const { form, text = "", attachment } = this.content;
    let note = same("");
    if (attachment) note = byteCount(attachment.bytes.length);
    else if (form === "hex" && text.length % 2 === 0 && /^[\da-f]+$/i.test(text))
      note = byteCount(text.length / 2);
    else if (form === "text" && !this.settings.masked) {
      note = joined(byteCount(this.given.bytes.length), [" in UTF-8", "（UTF-8）"]);
      if (text.includes(CR_SIGN)) note = joined(note, [`; ${CR_SIGN} is a CR`, `，${CR_SIGN} 表示回车符 CR`]);
      else if (text.endsWith("\n")) note = joined(note, [", with a final LF", "，末尾有换行符 LF"]);
    }
    say(this.note, note).className = "note";
    this.area.classList.toggle("spelled", form !== "text");
    this.area.classList.toggle("pem", text.includes("-----BEGIN "));
    this.previous.hidden = !this.earlier.length;
  }

  private listen(picker: HTMLInputElement): void {
    const { element, area } = this;
    element.addEventListener("input", () => {
      this.awaited = undefined;
      this.describe();
    });
    picker.addEventListener("input", (event) => event.stopPropagation());
    picker.addEventListener("change", () => {
      const [file] = picker.files ?? [];
      // Otherwise choosing the same file again, after editing it, would do nothing.
      picker.value = "";
      if (file) void this.load(file);
    });
    // A phone has no key to undo with.
    area.addEventListener("beforeinput", () => this.rememberIfSelected());
    element.addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
    area.addEventListener("paste", (event) => this.receive(event, event.clipboardData));
    for (const name of ["copy", "cut"] as const) {
      area.addEventListener(name, (event) => {
        const selected = area.value.slice(area.selectionStart, area.selectionEnd);
        if (!selected.includes(CR_SIGN)) return;
        event.preventDefault();
        event.clipboardData?.setData("text/plain", withCr(selected));
        if (name === "cut") this.insert("");
      });
    }
  }

  /** Steps in only where the browser would alter what was pasted or dropped. */
  private receive(event: Event, data: DataTransfer | null): void {
    const [file] = data?.files ?? [];
    const text = data?.getData("text/plain") ?? "";
    // A word processor offers a picture of the text beside the text.
    if (file && (event.type === "drop" || !text)) void this.load(file);
    else if (text.length > MOST_EDITABLE || text.includes(CR_SIGN)) {
      void this.load(new File([text], "clipboard.txt"));
    } else if (text.includes("\r") && this.settings.form !== "auto") {
      this.insert(text.replace(/\r/g, CR_SIGN));
    } else return;
    event.preventDefault();
  }

  private insert(text: string): void {
    this.area.focus();
    // Chromium sends no `beforeinput` for this.
    this.rememberIfSelected();
    // No newer call keeps the edit in the browser's own undo history.
    document.execCommand(text ? "insertText" : "delete", false, text);
  }
}

const withCr = (text: string): string => text.split(CR_SIGN).join("\r");

const isSame = (a: Content, b: Content): boolean =>
  a.form === b.form && (a.text ?? "") === (b.text ?? "") && a.attachment === b.attachment;

export const passwordBox = (id: string): InputBox =>
  new InputBox(id, ["Password", "口令"], { form: "text", rows: 1, masked: true });
