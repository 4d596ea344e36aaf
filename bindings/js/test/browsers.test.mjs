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

const SCRIPT_TAG = '<!doctype html><script src="/jadeseal.js"></script><script src="/use.js"></script>';
const pages = {
  "/tag": SCRIPT_TAG,
  "/strict": SCRIPT_TAG,
  "/jadeseal.js": readFileSync(join(INSTALLED, "dist/jadeseal.min.js")),
  "/use.js":
    'try { result = jadeseal.toHex(jadeseal.sm3.hash("abc")) } catch (e) { result = e.code + ": " + e.message }',
  "/favicon.ico": "",
};
const server = createServer(({ url }, response) => {
  response.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html");
  if (url === "/strict") response.setHeader("Content-Security-Policy", "script-src 'self'");
  response.end(pages[url] ?? readFileSync(join(APP, "dist", url)));
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());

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
      assert.equal(
        await page.evaluate("result"),
        "66c7f0f462eeedd9d1f2d46bdc10e4e24167c4875cf2f7a2297da02b8f4ba8e0",
      );
      await visit("/strict");
      assert.match(await page.evaluate("result"), /^UNSUPPORTED_PLATFORM: .*needs 'wasm-unsafe-eval'/);
    });
  });
}
