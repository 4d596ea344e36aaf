import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";

import { launch } from "../../bindings/js/scripts/browsers.mjs";

const TEXT = '<img src=x onerror="document.title=1"><b>国密</b> &amp; 🔏\n\x1b[31m' + " long".repeat(100);
const VERIFIERS = [
  ["build/end-to-end/python/bin/python", "examples/end-to-end/verify.py"],
  ["build/end-to-end/verify"],
];
const folder = mkdtempSync(join(tmpdir(), "jadeseal-"));
const [keyFile, receiptFile] = [join(folder, "server.pub"), join(folder, "receipt.bin")];
let server, url, browser, page;

before(async () => {
  server = spawn("java", ["@build/end-to-end/server.args"], { stdio: ["ignore", "pipe", "inherit"] });
  url = (await createInterface(server.stdout)[Symbol.asyncIterator]().next()).value;
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  browser = await launch("chromium");
  page = await browser.newPage();
  // Long enough for a busy machine; without a limit, a broken page would hang the run.
  page.setDefaultTimeout(300_000);
});

after(async () => {
  server.kill();
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Does something on a fresh page, and returns its verdict and the text that it shows. */
async function onPage(action) {
  await page.goto(url);
  await action();
  await page.waitForSelector("#status:not(:empty)");
  return {
    status: await page.$eval("#status", (status) => status.textContent),
    text: await page.$eval("#text", (text) => text.textContent),
  };
}

async function send(text) {
  await page.$eval("#message", (field, text) => (field.value = text), text);
  await page.click("#send");
}

async function download(link) {
  const session = await browser.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", {
    behavior: "allow",
    downloadPath: folder,
    eventsEnabled: true,
  });
  const ended = new Promise((resolve) =>
    session.on("Browser.downloadProgress", ({ state }) => state !== "inProgress" && resolve(state)),
  );
  await page.click(link);
  assert.equal(await ended, "completed");
}

/** What the page, Python and C each say of a receipt. */
async function verdicts(receipt) {
  const file = join(folder, "checked.bin");
  writeFileSync(file, receipt);
  const { status, text } = await onPage(async () => (await page.$("#saved")).uploadFile(file));
  assert.equal(text !== "", status === "verified");
  const others = VERIFIERS.map(([program, ...options]) => {
    const run = spawnSync(program, [...options, keyFile, file], { encoding: "utf8" });
    assert.equal(run.status, run.stdout === "verified\n" ? 0 : 1);
    return (run.stdout + run.stderr).trim();
  });
  return [status, ...others];
}

function flipped(bytes, index) {
  return bytes.map((byte, i) => (i === index ? byte ^ 1 : byte));
}

test("a receipt from the Java server", async (t) => {
  const { status, text } = await onPage(() => send(TEXT));
  assert.equal(status, "verified");
  assert.equal(text.replace(/^Received at \S+: /, ""), TEXT);
  assert.equal(await page.$("img, b"), null);
  await download("#save-key");
  await download("#save-receipt");
  const receipt = readFileSync(receiptFile);
  assert.equal(receipt.subarray(64).toString(), text);

  const forged = "refused: the signature does not hold";
  for (const [name, bytes, expected] of [
    ["is verified by all three", receipt, "verified"],
    ["is refused with an altered signature", flipped(receipt, 40), forged],
    ["is refused with altered text", flipped(receipt, receipt.length - 1), forged],
    ["is refused with added text", Buffer.concat([receipt, Buffer.of(0)]), forged],
    ["is refused if cut short", receipt.subarray(0, 63), "refused: the receipt is shorter than a signature"],
  ]) {
    await t.test(name, async () => assert.deepEqual(await verdicts(bytes), Array(3).fill(expected)));
  }
});

test("the text never travels in clear, and a reply altered on the way is refused", async () => {
  const wire = [];
  await page.exposeFunction("relay", async (request) => {
    const response = await fetch(url + "message", { method: "POST", body: Buffer.from(request) });
    const reply = Buffer.from(await response.arrayBuffer());
    wire.push(Buffer.from(request), reply);
    return [...flipped(reply, 100)];
  });
  const { status, text } = await onPage(async () => {
    await page.evaluate(() => {
      const direct = fetch;
      globalThis.fetch = async (path, post) =>
        post ? new Response(Uint8Array.from(await globalThis.relay([...post.body]))) : direct(path);
    });
    await send(TEXT);
  });
  assert.match(status, /^refused: .*altered/);
  assert.equal(text, "");
  assert.deepEqual(
    wire.map((bytes) => bytes.includes("long long")),
    [false, false],
  );
});

test("the server says why it refuses a request", async () => {
  assert.match((await onPage(() => send("x".repeat(65536)))).status, /limit of 64 KiB/);
  const response = await fetch(url + "message", { method: "POST", body: "hello" });
  assert.equal(response.status, 400);
  assert.match(await response.text(), /short/);
});
