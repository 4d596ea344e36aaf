import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { Exchange } from "jadeseal/split";

import { BROWSERS, openBrowser } from "../../bindings/js/page/test/browser.mjs";
import { start, stop, verdictsOfPrograms } from "./programs.mjs";

const ORDER = "pay 100 to <b>李雷</b>";
const folder = mkdtempSync(join(tmpdir(), "jadeseal-"));
let server, url;

before(async () => ([server, url] = await start(folder)));
after(async () => {
  await stop(server);
  rmSync(folder, { recursive: true });
});

for (const name of BROWSERS) {
  test(`${name} signs together with the Java server`, async (t) => {
    const { page, download, close } = await openBrowser(name);
    t.after(close);
    const type = (id, text) => page.$eval(id, (field, text) => (field.value = text), text);
    async function status() {
      const settled = () => !document.getElementById("status").textContent.endsWith("…");
      await page.waitForFunction(settled, { timeout: 0 });
      return page.$eval("#status", (element) => element.textContent);
    }
    const press = (id) => page.click(id).then(status);
    const visit = () => page.goto(url + "split").then(status);

    await visit();
    assert.equal(await press("#make"), "failed: choose a password first");
    await type("#password", "口令");
    assert.equal(await press("#make"), "the key is made");
    await type("#order", "pay 10000 to Li Lei");
    assert.match(await press("#sign"), /^failed: the server declined: it signs only orders/);

    // The message that says the new share is stored never arrives.
    await page.evaluate(() => {
      const direct = fetch;
      globalThis.fetch = (path, options) =>
        options.body[5] === 5 ? Promise.reject() : direct(path, options);
    });
    assert.equal(await press("#refresh"), "failed: the server cannot be reached");

    await stop(server);
    [server, url] = await start(folder);
    await visit();
    await type("#password", "wrong");
    assert.match(await press("#sign"), /^failed: the password is wrong/);
    await type("#password", "口令");
    assert.equal(await press("#refresh"), "both shares are new, and the key is the same");
    await type("#order", ORDER);
    assert.equal(await press("#sign"), "signed with the shares of epoch 2");
    assert.equal(await page.$("b"), null);

    const [key, order] = ["split.pub", "order.bin"].map((file) => join(folder, file));
    const signed = await download("#save-order");
    assert.equal(signed.subarray(64).toString(), ORDER);
    writeFileSync(key, await download("#save-key"));
    writeFileSync(order, signed);
    assert.deepEqual(verdictsOfPrograms(key, order), ["verified", "verified"]);
  });
}

test("the server signs no digest, and stores no share over one that has overtaken it", async () => {
  async function link(body) {
    const response = await fetch(url + "split", { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    return response.arrayBuffer();
  }
  let share;
  await Exchange.generate("sign").run(link, (made) => (share = made));
  await assert.rejects(Exchange.signDigest(share, new Uint8Array(32)).run(link), /signs only orders/);

  const late = Exchange.refresh(share);
  late.receive(await link(late.outgoing()));
  await Exchange.refresh(share).run(link, (next) => (share = next));
  await assert.rejects(link(late.outgoing()), /overtaken/);
  await assert.rejects(link(late.outgoing()), /no such exchange/);
  assert.ok((await Exchange.sign(share, ORDER).run(link)).isFinished);

  const files = readdirSync(folder).filter((file) => file.endsWith(".share"));
  assert.deepEqual(new Set(files.map((file) => statSync(join(folder, file)).mode & 0o077)), new Set([0]));
});
