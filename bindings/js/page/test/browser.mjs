// A headless browser whose downloads can be read.

import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { launch } from "../../scripts/browsers.mjs";

export const BROWSERS = (process.env.BROWSERS ?? "chromium").split(" ");

/** A test that runs only when the browsers are named, since each costs a page load. */
export const thorough = (name, work) =>
  test(name, { skip: !process.env.BROWSERS && "make test-pages runs this" }, work);

/** Long enough for a busy machine; without a limit, a broken page would hang the run. */
const PATIENCE = 120_000;

export async function openBrowser(name) {
  const browser = await launch(name);
  const downloadPath = mkdtempSync(join(tmpdir(), "jadeseal-"));
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath } });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);

  /** Clicks, and gives the bytes that are saved. Both browsers write under another name and then rename. */
  async function download(selector) {
    await page.click(selector);
    for (const end = Date.now() + PATIENCE; Date.now() < end; await setTimeout(20)) {
      const [name, unfinished] = readdirSync(downloadPath);
      if (!name || unfinished || /^\.|\.(crdownload|part)$/.test(name)) continue;
      const file = join(downloadPath, name);
      if (!statSync(file, { throwIfNoEntry: false })?.size) continue;
      const bytes = readFileSync(file);
      rmSync(file);
      return bytes;
    }
    throw new Error(`${selector} saved nothing`);
  }

  async function close() {
    await browser.close();
    rmSync(downloadPath, { recursive: true });
  }

  return { page, download, close };
}
