import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";

import { BROWSERS, openBrowser } from "../../bindings/js/page/test/browser.mjs";
import { MESSAGE, path, sample } from "../../bindings/js/page/test/peers/samples.mjs";
import { start, stop, verdictsOfPrograms } from "./programs.mjs";

const TEXT = '<img src=x onerror="document.title=1"><b>国密</b> &amp; 🔏\n\x1b[31m' + " long".repeat(100);
const FORGED = "refused: the signature does not hold";
const folder = mkdtempSync(join(tmpdir(), "jadeseal-"));
const state = join(folder, "state");
let server, url, page, download;

before(async () => ([server, url] = await start(state)));
after(() => {
  server.kill("SIGKILL");
  rmSync(folder, { recursive: true });
});

function saved(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

const textOf = (selector) => page.$eval(selector, (element) => element.textContent);

async function visit() {
  await page.goto(url);
  await page.waitForSelector("#key:not([hidden])");
}

/** Does something, and returns the page's verdict and the text that it then shows. */
async function verdictOn(action) {
  await page.$eval("#status", (status) => (status.textContent = "…"));
  await action();
  await page.waitForFunction(() => !document.getElementById("status").textContent.endsWith("…"));
  return { status: await textOf("#status"), text: await textOf("#text") };
}

async function send(text) {
  await page.$eval("#message", (field, text) => (field.value = text), text);
  await page.click("#send");
}

const choose = (selector, file) => verdictOn(async () => (await page.$(selector)).uploadFile(file));

/** What the page, Python and C each say of a receipt. */
async function verdicts(keyFile, receipt) {
  const file = saved("checked.bin", receipt);
  const { status, text } = await choose("#saved", file);
  assert.equal(text !== "", status === "verified");
  return [status, ...verdictsOfPrograms(keyFile, file)];
}

const flipped = (bytes, index) => bytes.map((byte, i) => (i === index ? byte ^ 1 : byte));

/** OpenSSL writes only DER, which it can also take apart. */
function rawSignature(file) {
  const parsed = spawnSync("openssl", ["asn1parse", "-inform", "der", "-in", file], { encoding: "utf8" });
  const numbers = [...parsed.stdout.matchAll(/INTEGER +:(\w+)/g)].map(([, hex]) => hex.padStart(64, "0"));
  return Buffer.from(numbers.join(""), "hex");
}

for (const name of BROWSERS) {
  describe(name, () => {
    let close;
    before(async () => {
      ({ page, download, close } = await openBrowser(name));
      // The tests end the wait themselves, since a busy machine could pass any limit.
      await page.evaluateOnNewDocument(() => {
        AbortSignal.timeout = (milliseconds) => {
          const controller = new AbortController();
          globalThis.expire = () => (controller.abort(), milliseconds);
          return controller.signal;
        };
      });
    });
    after(() => close());

    test("a receipt from the Java server", async (t) => {
      await visit();
      const { status, text } = await verdictOn(() => send(TEXT));
      assert.equal(status, "verified");
      assert.equal(text.replace(/^Received at \S+: /, ""), TEXT);
      assert.equal(await page.$("img, b"), null);
      const keyFile = saved("server.pub", await download("#save-key"));
      const receipt = await download("#save-receipt");
      assert.equal(receipt.subarray(64).toString(), text);

      const short = "refused: the receipt is shorter than a signature";
      for (const [name, bytes, expected] of [
        ["is verified by all three", receipt, "verified"],
        ["is refused with an altered signature", flipped(receipt, 40), FORGED],
        ["is refused with altered text", flipped(receipt, receipt.length - 1), FORGED],
        ["is refused with added text", Buffer.concat([receipt, Buffer.of(0)]), FORGED],
        ["is refused if cut short", receipt.subarray(0, 63), short],
      ]) {
        await t.test(name, async () =>
          assert.deepEqual(await verdicts(keyFile, bytes), Array(3).fill(expected)),
        );
      }
    });

    test("receipts that other libraries signed are checked against their saved keys", async () => {
      await visit();
      for (const [key, signature] of [
        ["bc.pub", sample("bc.raw-sig")],
        ["js.pub", Buffer.from(sample("js.sig").toString(), "hex")],
        ["openssl.pub", rawSignature(path("openssl.sig"))],
      ]) {
        const file = saved("peer.bin", Buffer.concat([signature, Buffer.from(MESSAGE)]));
        assert.equal((await choose("#saved", file)).status, FORGED);
        assert.deepEqual(await choose("#saved-key", path(key)), { status: "verified", text: MESSAGE });
        assert.match(await textOf("#key-name"), new RegExp(`^The key in ${key}`));
      }
      for (const wrong of ["message", "openssl.key"]) {
        assert.match((await choose("#saved-key", path(wrong))).status, /^no verdict: /);
      }
      assert.deepEqual(await verdictOn(() => page.click("#forget-key")), { status: FORGED, text: "" });
    });

    test("the text never travels in clear, and a reply altered on the way is refused", async () => {
      await visit();
      await page.evaluate(() => {
        const direct = fetch;
        globalThis.fetch = async (path, options) => {
          const response = await direct(path, options);
          if (!options.body) return response;
          const reply = new Uint8Array(await response.arrayBuffer());
          globalThis.wire = [options.body, reply].map((bytes) => String.fromCharCode(...bytes));
          reply[100] ^= 1;
          return new Response(reply);
        };
      });
      const refused = { status: "refused: the reply was altered", text: "" };
      assert.deepEqual(await verdictOn(() => send(TEXT)), refused);
      const inClear = await page.evaluate(() => globalThis.wire.map((bytes) => bytes.includes("long long")));
      assert.deepEqual(inClear, [false, false]);
    });

    test("a request that the server declines is not called a forgery", async () => {
      await visit();
      const { status } = await verdictOn(() => send("x".repeat(65536)));
      assert.match(status, /^no verdict: the server declined: .*limit of 64 KiB/);
    });

    test("a silent server shows as work, then times out, and its late reply changes nothing", async (t) => {
      await visit();
      server.kill("SIGSTOP");
      t.after(() => server.kill("SIGCONT"));
      await send("first");
      assert.equal(await textOf("#status"), "sending…");
      const { status } = await verdictOn(async () => assert.equal(await page.evaluate("expire()"), 15000));
      assert.equal(status, "no verdict: the server did not answer in 15 seconds");

      // As if each reply were already on its way when newer work began.
      await page.evaluate(() => {
        const direct = fetch;
        globalThis.fetch = (path, options) => direct(path, { ...options, signal: null });
        globalThis.replied = new Promise((resolve) => {
          const read = Response.prototype.arrayBuffer;
          Response.prototype.arrayBuffer = function () {
            return read.call(this).finally(() => this.url.endsWith("/message") && setTimeout(resolve));
          };
        });
      });
      await send("second");
      assert.equal((await choose("#saved", saved("forged.bin", Buffer.alloc(80, 1)))).status, FORGED);
      server.kill("SIGCONT");
      await page.evaluate("replied");
      assert.deepEqual([await textOf("#status"), await textOf("#text")], [FORGED, ""]);
    });

    test("an open page and its receipts outlast the server, and a restart", async () => {
      await visit();
      await verdictOn(() => send(TEXT));
      const served = Buffer.from(await (await fetch(url + "server.pub")).arrayBuffer());
      await stop(server);
      assert.deepEqual(await download("#save-key"), served);
      const receipt = saved("kept.bin", await download("#save-receipt"));
      assert.equal((await verdictOn(() => send(TEXT))).status, "no verdict: the server cannot be reached");
      assert.equal((await choose("#saved", receipt)).status, "verified");

      const before = url;
      [server, url] = await start(state);
      assert.equal(url, before);
      assert.equal((await verdictOn(() => send(TEXT))).status, "verified");
      await visit();
      assert.equal((await choose("#saved", receipt)).status, "verified");
    });
  });
}

test("the server says why it declines a request", async () => {
  const response = await fetch(url + "message", { method: "POST", body: "hello" });
  assert.equal(response.status, 400);
  assert.match(await response.text(), /short/);
});

test("a second server takes another port for its run, and only the owner can read the key", async () => {
  const [second, address] = await start(state);
  await stop(second);
  assert.notEqual(address, url);
  assert.equal(readFileSync(join(state, "port"), "utf8").trim(), new URL(url).port);
  assert.equal(statSync(join(state, "server.key")).mode & 0o077, 0);
});
