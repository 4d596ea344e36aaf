// The workbench as a user works it, opened from its file.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { ROOT } from "../../scripts/toolchain.mjs";

const ADDRESS = pathToFileURL(join(ROOT, "build/js/page.html")).href;
const OPEN_TOOL = ".tool:not([hidden])";

export const [VALID, INVALID] = ["The signature is valid", "The signature is not valid"];

export class Workbench {
  /** From `openBrowser`. */
  page;
  download;

  async visit() {
    await this.page.goto(ADDRESS);
    await this.page.waitForSelector("#verify-digest");
  }

  async open(tool) {
    await this.page.evaluate((tool) => (location.hash = tool), tool);
    await this.page.waitForSelector(`${OPEN_TOOL}[data-tool=${tool}]`);
  }

  /** Sets selectors by their IDs, and boxes to a text or to `[form, text]`. */
  set(values) {
    return this.page.evaluate((values) => {
      for (const [id, value] of Object.entries(values)) {
        const element = document.getElementById(id);
        element.querySelector(".attachment:not([hidden]) .remove")?.click();
        const [form, area] = [element.querySelector("select"), element.querySelector("textarea")];
        const control = area ?? element;
        if (Array.isArray(value)) [form.value, area.value] = value;
        else control.value = value;
        if (!area && control.value !== value) throw new Error(`${id} has no option ${value}`);
        control.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }, values);
  }

  /** Chooses a file for a box, to be read in its first form. */
  async load(id, path) {
    await this.page.$eval(`#${id}`, (box) => {
      box.querySelector(".attachment:not([hidden]) .remove")?.click();
      box.querySelector("select").selectedIndex = 0;
    });
    await (await this.page.$(`#${id} input`)).uploadFile(path);
    await this.page.waitForSelector(`#${id} .attachment:not([hidden])`);
  }

  async control(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  /** Replaces a box's text by way of the browser's own clipboard and keys. */
  async paste(id, text) {
    await this.page.$eval(
      `#${id} textarea`,
      (area, text) => {
        const put = (event) => {
          event.clipboardData.setData("text/plain", text);
          event.preventDefault();
          event.stopPropagation();
        };
        addEventListener("copy", put, { once: true, capture: true });
        area.focus();
        area.select();
      },
      text,
    );
    await this.control("c");
    await this.control("v");
  }

  text(id) {
    return this.page.$eval(`#${id} textarea`, (area) => area.value);
  }

  /** Waits for the open tool, or for the card with this selector, and gives all that it says. */
  async result(within = OPEN_TOOL) {
    const found = await this.page.waitForSelector(`${within} .result[aria-busy=false]`);
    return found.evaluate((result) => {
      const all = (selector) => Array.from(result.querySelectorAll(selector), (each) => each.textContent);
      return {
        verdicts: all(".verdict strong"),
        details: all(".verdict p"),
        causes: all(".finding h3"),
        fixes: all(".finding dd"),
        reports: all(".report h3"),
        facts: all(".report code"),
        values: all(".value"),
        text: result.textContent,
      };
    });
  }

  async verdict() {
    return (await this.result()).verdicts[0];
  }

  /** What an output shows in this view. */
  async output(id, view) {
    await this.result();
    await this.page.select(`#${id} select`, view);
    return this.page.$eval(`#${id} .value`, (value) => value.textContent);
  }
}
