// The page in Chinese, on a phone, and kept off the network.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";

import { thorough } from "./browser.mjs";
import { path } from "./peers/samples.mjs";

const TOOLS = ["verify", "sign", "decrypt", "encrypt", "sm4", "sm3", "inspect", "convert", "speed"];

/** Runs in the page. */
function layoutFaults() {
  const parts = "a, button, select, textarea, summary, h1, h2, h3, p, .head label, .choice span, dt, .value";
  const shown = Array.from(document.querySelectorAll(parts))
    .filter((element) => element.checkVisibility())
    .map((element) => [element, element.getBoundingClientRect()]);
  const name = (element) => `${element.tagName} ${element.id || element.textContent.slice(0, 20)}`;
  const faults = [];
  for (const [i, [element, a]] of shown.entries()) {
    const isTarget = element.matches("a, button, select, textarea, summary");
    if (isTarget && Math.min(a.width, a.height) < 44) faults.push(`${name(element)} is too small`);
    if (a.left < 0 || a.right > 320) faults.push(`${name(element)} leaves the screen`);
    const isCut = !element.matches("select, textarea") && element.scrollWidth > element.clientWidth + 1;
    if (isCut && element.clientWidth) faults.push(`${name(element)} overflows`);
    for (const [other, b] of shown.slice(i + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(element)} overlaps ${name(other)}`);
    }
  }
  return faults;
}

export function testScreen(bench) {
  async function failVerifying() {
    await bench.load("public", path("openssl.pub"));
    await bench.load("verify-message", path("message"));
    await bench.load("verify-signature", path("openssl.empty-id-sig"));
    return bench.result();
  }

  thorough("a diagnosis and a report switch to Chinese, on the open tool and on closed ones", async () => {
    await bench.open("inspect");
    await bench.load("inspect-file", path("bc.cer"));
    await bench.result();
    await bench.open("verify");
    await failVerifying();
    await bench.page.click(".language");
    const { verdicts, causes, fixes } = await bench.result();
    assert.deepEqual([verdicts, causes], [["签名无效"], ["签名方使用了空 ID，这是 OpenSSL 3.0 的默认行为"]]);
    assert.ok(fixes.includes("传入 {hash: true, userId: ''}"));
    await bench.open("inspect");
    assert.match((await bench.result()).text, /^证书主体CN=<b>国密<\/b>颁发者/);
    assert.equal(await bench.page.evaluate(() => document.documentElement.lang), "zh-Hans");
  });

  test("at 320 px nothing overlaps or overflows, and every target has 44 px", async (t) => {
    const viewport = bench.page.viewport();
    t.after(() => bench.page.setViewport(viewport));
    await bench.page.setViewport({ width: 320, height: 640 });
    await failVerifying();
    await bench.load("inspect-file", path("bc.p7"));
    await bench.set({ "sm3-kind": "hmac", "convert-private": "pkcs12" });
    for (const language of ["English", "Chinese"]) {
      for (const tool of TOOLS) {
        await bench.open(tool);
        if (tool !== "speed") await bench.result();
        assert.deepEqual(await bench.page.evaluate(layoutFaults), [], `${tool} in ${language}`);
      }
      await bench.page.click(".language");
    }
  });

  thorough("the benchmark times each library in this browser", async () => {
    await bench.open("speed");
    await bench.page.click("[data-tool=speed] .onward");
    const chart = await bench.page.waitForSelector(".chart, .charts .verdict");
    assert.match(await chart.evaluate(({ textContent }) => textContent), /jadeseal[1-9].*sm-crypto-v2[1-9]/);
  });

  test("neither the page nor a worker of its own can reach a server", async (t) => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests)));
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close());
    const outcomes = await bench.page.evaluate(async (url) => {
      const send = (url) =>
        fetch(url, { mode: "no-cors" }).then(
          () => "sent",
          () => "blocked",
        );
      const worker = new Worker(URL.createObjectURL(new Blob([`(${send})("${url}").then(postMessage)`])));
      const fromWorker = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
      return [await send(url), await fromWorker];
    }, `http://127.0.0.1:${server.address().port}/`);
    assert.deepEqual([outcomes, requests], [["blocked", "blocked"], 0]);
  });
}
