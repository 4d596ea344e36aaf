import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";

import { build } from "vite";

import { launch } from "../scripts/browsers.mjs";
import { APP, INSTALLED, ROOT, vectors } from "./support.mjs";

copyFileSync(join(ROOT, "bindings/js/test/vectors.mjs"), join(APP, "vectors.mjs"));
writeFileSync(join(APP, "index.html"), '<!doctype html><script type="module" src="./main.js"></script>');
writeFileSync(
  join(APP, "main.js"),
  `import * as all from "./everything.js";
import { checkVectors, setRandom } from "./vectors.mjs";
globalThis.check = (vectors) => checkVectors(all, vectors, setRandom);`,
);
await build({ root: APP, configFile: false, logLevel: "error" });

const ABC = "66c7f0f462eeedd9d1f2d46bdc10e4e24167c4875cf2f7a2297da02b8f4ba8e0";
const SCRIPT_TAG = '<!doctype html><script src="/jadeseal.js"></script><script src="/use.js"></script>';
const pages = {
  "/tag": SCRIPT_TAG,
  "/strict": SCRIPT_TAG,
  "/jadeseal.js": readFileSync(join(INSTALLED, "dist/jadeseal.min.js")),
  "/use.js":
    'try { result = jadeseal.toHex(jadeseal.sm3.hash("abc")) } catch (e) { result = e.code + ": " + e.message }',
  "/compat": SCRIPT_TAG.replace("/jadeseal.js", "/compat.js"),
  "/compat.js": readFileSync(join(INSTALLED, "dist/jadeseal-compat.min.js")),
  "/bare": '<!doctype html><script src="/jadeseal.js"></script>',
  "/favicon.ico": "",
};
const server = createServer(({ url }, response) => {
  response.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html");
  if (["/strict", "/compat"].includes(url))
    response.setHeader("Content-Security-Policy", "script-src 'self'");
  response.end(pages[url] ?? readFileSync(join(APP, "dist", url)));
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());

/** Runs in a page. Chromium's limit was 4 KB and is now 8 MB, which a custom section makes the module pass. */
async function startPastTheLimit() {
  const { init, sm3, toHex } = globalThis.jadeseal;
  function padded(bytes) {
    const larger = new Uint8Array(bytes.length + 5 + (1 << 23));
    larger.set([...bytes, 0, 0x80, 0x80, 0x80, 4]);
    return larger;
  }
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(padded(bytes));
  WebAssembly.Module = function (bytes) {
    return new Module(padded(bytes));
  };
  const results = [];
  try {
    sm3.hash("abc");
  } catch (error) {
    results.push(error.message);
  }
  await init();
  results.push(toHex(sm3.hash("abc")));
  // This outgrows the instance, whose replacement must not be made synchronously either.
  sm3.hmac("key", new Uint8Array(5 << 20));
  return [...results, toHex(sm3.hash("abc"))];
}

for (const name of ["chromium", "firefox"]) {
  test(name, async (t) => {
    const browser = await launch(name);
    t.after(() => browser.close());
    const page = await browser.newPage();
    const visit = (path) => page.goto(`http://127.0.0.1:${server.address().port}${path}`, { timeout: 0 });

    await t.test("passes the model's vectors as Vite builds the package", async () => {
      await visit("/index.html");
      assert.ok(
        (await page.evaluate((json) => globalThis.check(JSON.parse(json)), JSON.stringify(vectors))) > 1000,
      );
    });
    await t.test("runs the script tag, or says that a policy forbids it", async () => {
      await visit("/tag");
      assert.equal(await page.evaluate("result"), ABC);
      await visit("/strict");
      assert.match(await page.evaluate("result"), /^UNSUPPORTED_PLATFORM: .*needs 'wasm-unsafe-eval'/);
    });
    await t.test("runs as JavaScript under that policy", async () => {
      await visit("/compat");
      assert.deepEqual(await page.evaluate("[result, jadeseal.usesWebAssembly()]"), [ABC, false]);
    });
    if (name !== "chromium") return;
    await t.test("starts asynchronously where the main thread may not compile", async () => {
      await visit("/bare");
      const [refusal, ...digests] = await page.evaluate(startPastTheLimit);
      assert.match(refusal, /needs await init\(\)/);
      assert.deepEqual(digests, [ABC, ABC]);
    });
  });
}
