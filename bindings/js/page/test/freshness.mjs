// Nothing on screen outlives the inputs that it came from.

import assert from "node:assert/strict";
import { test } from "node:test";

import { thorough } from "./browser.mjs";
import { path, sample } from "./peers/samples.mjs";
import { INVALID, VALID } from "./workbench.mjs";

export function testFreshness(bench) {
  const results = () =>
    bench.page.$$eval(".result", (all) => all.map((result) => result.textContent).join("\n"));

  test("a refused key leaves no key in use, and no verdict or plaintext in any tool", async () => {
    await bench.open("decrypt");
    assert.deepEqual((await bench.result()).values, ["Meet at the east gate."]);
    await bench.open("verify");
    assert.match(await results(), /is valid.*east gate/s);

    const atOnce = await bench.page.$eval("#private-text", (area) => {
      area.value = "ff".repeat(32);
      area.dispatchEvent(new Event("input", { bubbles: true }));
      return Array.from(document.querySelectorAll(".result"), (result) => result.textContent).join();
    });
    assert.doesNotMatch(atOnce, /is valid|east gate|in use/);
    assert.deepEqual((await bench.result("#keys")).values, []);
    for (const tool of ["verify", "encrypt", "decrypt", "sign"]) {
      await bench.open(tool);
      const { verdicts, values } = await bench.result();
      assert.deepEqual([verdicts, values], [["Private key cannot be used"], []], tool);
    }
  });

  thorough("a refused public key is not replaced by the private key's own", async () => {
    for (const text of ["04" + "11".repeat(64), await bench.text("private"), "11".repeat(32)]) {
      await bench.set({ public: text });
      assert.deepEqual((await bench.result()).verdicts, ["Public key cannot be used"]);
    }
  });

  thorough("two keys are said to be a pair or not, and short hex to be padded", async () => {
    const said = async () => (await bench.result("#keys")).verdicts;
    await bench.load("public", path("js.pub"));
    assert.deepEqual([await said(), await bench.verdict()], [["The two keys are not a pair"], INVALID]);
    await bench.set({ private: sample("js.key").toString() });
    assert.deepEqual(await said(), ["The two keys are a pair"]);

    await bench.set({
      public: "",
      private: Buffer.alloc(31, "\x8f\x13\xc7\x5a\xe9", "latin1").toString("base64"),
    });
    assert.deepEqual(await said(), ["The private key was padded"]);

    const digits = "123456789a".repeat(7).slice(0, 62);
    await bench.set({ public: "", private: `00${digits}` });
    const full = await bench.result("#keys");
    assert.deepEqual(full.verdicts, []);
    for (const short of [digits, `0${digits}`, `The key:\n${digits}\n`]) {
      await bench.set({ private: short });
      const { verdicts, values } = await bench.result("#keys");
      assert.deepEqual([verdicts, values], [["The private key was padded"], full.values]);
    }
  });

  thorough("a key that is slow to open neither blocks the page nor answers for a newer one", async () => {
    const sampleKey = await bench.text("private");
    // The iteration count goes from 65,536 to over eight million.
    const slow = sample("openssl.locked").toString("hex").replace("0203010000", "02037fffff");
    await bench.set({ private: slow, "key-password": "password" });
    await bench.open("sm3");
    assert.match(await bench.output("sm3-digest", "hex"), /^66c7f0f462eeedd9/);
    assert.equal(await bench.page.$eval("#keys .result", (result) => result.ariaBusy), "true");
    await bench.open("verify");
    await bench.set({ private: sampleKey });
    assert.equal(await bench.verdict(), VALID);
  });

  thorough("after Back or a reload, the selectors agree with the boxes", async () => {
    const state = () =>
      bench.page.$eval("#verify-message", (box) =>
        [box.querySelector("select"), box.querySelector("textarea")].map(({ value }) => value),
      );
    const [first, edited] = [await state(), ["hex", Buffer.from((await state())[1]).toString("hex")]];
    await bench.page.select("#verify-message select", "hex");
    await bench.paste("verify-message", edited[1]);
    await bench.open("sm4");
    await bench.page.evaluate(() => history.back());
    await bench.page.waitForSelector("[data-tool=verify]:not([hidden])");
    assert.deepEqual([await state(), await bench.verdict()], [edited, VALID]);

    await bench.page.goto("about:blank");
    await bench.page.evaluate(() => void setTimeout(() => history.back()));
    await bench.page.waitForSelector("#verify-digest");
    // A browser either keeps the whole page or starts it anew.
    assert.ok([first, edited].map(String).includes(String(await state())));
    assert.equal(await bench.verdict(), VALID);

    // Puppeteer's own reload waits forever after Back in Firefox.
    await bench.page.select("#verify-message select", "base64");
    assert.notEqual(await bench.verdict(), VALID);
    await bench.page.evaluate(() => void setTimeout(() => location.reload()));
    await bench.page.waitForSelector("#verify-digest");
    assert.deepEqual([await state(), await bench.verdict()], [first, VALID]);
  });
}
