// What goes into a box arrives whole, and what was there can be had back.

import assert from "node:assert/strict";
import { test } from "node:test";

import { thorough } from "./browser.mjs";
import { MESSAGE, path, sample } from "./peers/samples.mjs";
import { VALID } from "./workbench.mjs";

/** As people paste bytes. */
const spellings = (bytes) => [
  `0x${bytes.toString("hex").toUpperCase()}`,
  bytes.toString("hex").replace(/..(?!$)/g, "$&:"),
  `"${bytes.toString("base64")}"\r\n`,
  bytes.toString("base64url"),
];

export function testInputs(bench) {
  const drop = (selector, name, content) =>
    bench.page.$eval(
      selector,
      (target, name, content) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(content)], name));
        // Firefox leaves out the files of a DragEvent that a script makes.
        const event = new Event("drop", { bubbles: true, cancelable: true });
        target.dispatchEvent(Object.assign(event, { dataTransfer }));
      },
      name,
      content,
    );

  test("a message with CRLF verifies when pasted, in hex and in base64", async () => {
    await bench.set({ public: sample("js.pub").toString(), "verify-signature": sample("js.sig").toString() });
    await bench.paste("verify-message", MESSAGE);
    assert.equal(await bench.text("verify-message"), MESSAGE.replaceAll("\r", "␍"));
    assert.equal(await bench.verdict(), VALID);
    for (const form of ["hex", "base64"]) {
      await bench.set({ "verify-message": [form, Buffer.from(MESSAGE).toString(form)] });
      assert.equal(await bench.verdict(), VALID);
    }
    await bench.set({ "verify-message": ["hex", "zz"] });
    const { verdicts, details } = await bench.result();
    assert.deepEqual([verdicts, details], [["Message cannot be used"], ["The text is not hex"]]);
  });

  thorough("signatures and ciphertexts are taken in every spelling that keys are", async () => {
    await bench.load("verify-message", path("message"));
    const [keys, signatures, ciphertexts] = ["bc.key", "bc.sig", "bc.ct"].map(sample).map(spellings);
    for (const [i, key] of keys.entries()) {
      await bench.set({ private: key, "verify-signature": signatures[i] });
      assert.equal(await bench.verdict(), VALID, signatures[i]);
    }
    await bench.open("decrypt");
    for (const ciphertext of ciphertexts) {
      await bench.set({ "decrypt-ciphertext": ciphertext });
      assert.equal(await bench.verdict(), "Decrypted", ciphertext);
    }
  });

  thorough("a chosen form is decoded once, whether it spells a number, PEM or more text", async () => {
    await bench.load("verify-message", path("message"));
    const base64 = (bytes) => ["base64", bytes.toString("base64")];
    await bench.set({ private: base64(Buffer.from(sample("js.key").toString(), "hex")) });
    await bench.set({ "verify-signature": ["hex", sample("js.sig").toString()] });
    assert.equal(await bench.verdict(), VALID);
    await bench.set({ "verify-signature": base64(sample("js.sig")) });
    assert.deepEqual((await bench.result()).causes, ["The signature was encoded as text twice"]);
    await bench.set({
      public: base64(sample("openssl.pub")),
      "verify-signature": base64(sample("openssl.sig")),
    });
    assert.equal(await bench.verdict(), VALID);
  });

  thorough("a plaintext that is not UTF-8 is shown in hex, and says so", async () => {
    await bench.open("encrypt");
    await bench.set({ "encrypt-plaintext": ["hex", "c3280d0a"] });
    await bench.result();
    await bench.page.click("[data-tool=encrypt] .onward");
    await bench.open("decrypt");
    const { values, text } = await bench.result();
    assert.deepEqual(values, ["c3280d0a"]);
    assert.match(text, /not UTF-8, so shown in hex/);
  });

  thorough("a pasted key comes back after a new pair, another paste or a file", async () => {
    const key = sample("openssl.key").toString();
    await bench.paste("private", key);
    const replaced = () =>
      bench.page.waitForFunction((key) => document.getElementById("private-text").value !== key, {}, key);
    for (const overwrite of [
      () => bench.page.click(".generate"),
      () => bench.paste("private", "other"),
      () => bench.load("private", path("bc.key")),
    ]) {
      await overwrite();
      await replaced();
      await bench.result("#keys");
      await bench.page.click("#private .previous");
      assert.equal(await bench.text("private"), key);
    }
  });

  thorough(
    "a file goes to the box that it is dropped on, or else is inspected; one too large is refused",
    async () => {
      await drop("#public textarea", "<b>.cer", [...sample("bc.cer")]);
      await bench.page.waitForSelector("#public .attachment:not([hidden])");
      assert.deepEqual((await bench.result("#keys")).values, [
        sample("bc.pub").subarray(-65).toString("hex"),
      ]);
      assert.equal(await bench.page.$("b"), null);

      await drop("#verify-message textarea", "large", (64 << 20) + 1);
      const note = await bench.page.$eval("#verify-message .note", (note) => note.textContent);
      assert.equal(note, "large was not loaded: the limit is 64 MiB.");

      await drop("h1", "request", [...sample("openssl.csr")]);
      await bench.page.waitForSelector("[data-tool=inspect]:not([hidden]) .report");
      assert.deepEqual((await bench.result()).reports, ["Certificate request"]);
    },
  );
}
