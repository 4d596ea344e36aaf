import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";

import { launch } from "../../scripts/browsers.mjs";
import { ROOT } from "../../scripts/toolchain.mjs";

const server = createServer((_, response) => {
  response.setHeader("Content-Type", "text/html");
  response.end(readFileSync(join(ROOT, "build/js/page.html")));
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());

async function usePage(page) {
  const value = (id) => page.$eval(`#${id}`, (field) => field.value);
  const set = (id, text) => page.$eval(`#${id}`, (field, text) => (field.value = text), text);
  const press = async (id, status) => (await page.$eval(`#${id}`, (button) => button.click()), value(status));
  const markup = '<img src="x"><b>国密</b>';
  await set("message", markup);
  await press("sign", "sign-status");
  assert.match(await press("verify", "sign-status"), /is valid/);
  await set("message", "other");
  assert.match(await press("verify", "sign-status"), /does not match/);
  await set("plaintext", markup);
  await set("layout", "bare-c1c2c3");
  await press("encrypt", "encrypt-status");
  await set("plaintext", "");
  await set("layout", "der");
  assert.match(await press("decrypt", "encrypt-status"), /from C1C2C3 \(sm-crypto mode 0\)/);
  assert.equal(await value("plaintext"), markup);
  assert.equal(await page.$("main img, main b"), null);
  assert.equal(
    await page.evaluate(() =>
      fetch("/tag").then(
        () => "sent",
        () => "blocked",
      ),
    ),
    "blocked",
  );
}

for (const name of ["chromium", "firefox"]) {
  test(`${name} runs the workbench, which shows text as text and cannot use the network`, async (t) => {
    const browser = await launch(name);
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`, { timeout: 0 });
    await usePage(page);
  });
}
