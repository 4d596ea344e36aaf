// Each tool, on what Bouncy Castle, sm-crypto and OpenSSL wrote; and those libraries on what the tools write.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import smCrypto from "sm-crypto";

import { vectors } from "../../test/support.mjs";
import { thorough } from "./browser.mjs";
import { BINARY, FOLDER, IV, MESSAGE, path, sample, SM4_KEY } from "./peers/samples.mjs";
import { INVALID, VALID } from "./workbench.mjs";

const hex = (bytes) => Buffer.from(bytes).toString("hex");
const openssl = (command, input) => execFileSync("openssl", command.split(" "), { cwd: FOLDER, input });

export function testTools(bench) {
  test("the peers' signatures verify, and those that do not are explained", async () => {
    await bench.load("verify-message", path("message"));
    for (const [key, signature, cause] of [
      ["bc.pub", "bc.sig"],
      ["bc.cer", "bc.raw-sig"],
      ["js.pub", "js.sig"],
      ["js.pub", "js.unhashed-sig", /^The message was not hashed/],
      ["openssl.pub", "openssl.sig"],
      ["openssl.pub", "openssl.empty-id-sig", /^The signer used the empty ID/],
    ]) {
      await bench.load("public", path(key));
      await bench.load("verify-signature", path(signature));
      const { verdicts, causes } = await bench.result();
      assert.deepEqual(verdicts, [cause ? INVALID : VALID], signature);
      if (cause) assert.match(causes.join(), cause);
    }
    await bench.set({ "verify-id": "" });
    assert.equal(await bench.verdict(), VALID);

    const digest = await bench.output("verify-digest", "hex");
    await bench.set({ "verify-kind": "digest", "verify-message": ["hex", digest] });
    assert.equal(await bench.verdict(), VALID);
  });

  thorough("a P-256 key verifies, and as a bare point it is told from an SM2 one", async () => {
    await bench.load("verify-message", path("message"));
    await bench.load("private", path("openssl.p256-key"));
    await bench.load("verify-signature", path("openssl.p256-sig"));
    assert.equal(await bench.verdict(), VALID);
    await bench.set({ public: (await bench.result("#keys")).values[0] });
    const { verdicts, causes } = await bench.result();
    assert.deepEqual(
      [verdicts, causes],
      [["Public key cannot be used"], ["Wrong curve: the key is on P-256"]],
    );
    await bench.set({ curve: "p256" });
    assert.equal(await bench.verdict(), VALID);
  });

  test("the peers' ciphertexts decrypt to the very bytes, and their layouts are named", async () => {
    await bench.open("decrypt");
    for (const [peer, layout] of [
      ["bc", "C1C2C3, with the 04 prefix"],
      ["js", "C1C3C2, without the 04 prefix"],
      ["openssl", "DER"],
    ]) {
      await bench.load("private", path(`${peer}.key`));
      await bench.load("decrypt-ciphertext", path(`${peer}.ct`));
      assert.deepEqual((await bench.result()).details, [`The layout is ${layout}`]);
      assert.equal(await bench.output("decrypt-plaintext", "hex"), hex(BINARY));
    }
    assert.equal(await bench.output("decrypt-plaintext", "base64"), BINARY.toString("base64"));
    assert.equal(await bench.output("decrypt-plaintext", "text"), "U+FEFFaCR\nbU+0000U+001BCR");
    assert.deepEqual(await bench.download("#decrypt-plaintext .save"), BINARY);

    await bench.load("private", path("bc.key"));
    await bench.set({ "decrypt-ciphertext": `04${hex(sample("bc.ct"))}` });
    const { verdicts, causes, values } = await bench.result();
    assert.deepEqual(
      [verdicts, causes, values],
      [["It does not decrypt"], ["The 04 prefix was added twice"], []],
    );
  });

  thorough("sm-crypto and OpenSSL read what the page signs and encrypts", async () => {
    const [key, point] = [sample("js.key").toString(), sample("js.pub").toString()];
    await bench.open("sign");
    await bench.set({ private: key, "sign-message": "国密", "sign-id": "张三", "sign-format": "raw" });
    const signature = await bench.output("sign-signature", "hex");
    assert.ok(smCrypto.sm2.doVerifySignature("国密", signature, point, { hash: true, userId: "张三" }));
    await bench.page.click("[data-tool=sign] .onward");
    await bench.open("verify");
    assert.deepEqual([await bench.verdict(), await bench.text("verify-signature")], [VALID, signature]);

    await bench.open("encrypt");
    await bench.load("public", path("openssl.pub"));
    await bench.set({ "encrypt-plaintext": ["hex", "ff00"], "encrypt-layout": "der" });
    const ciphertext = Buffer.from(await bench.output("encrypt-ciphertext", "base64"), "base64");
    assert.equal(hex(openssl("pkeyutl -decrypt -inkey openssl.key", ciphertext)), "ff00");
  });

  test("SM4 gives the peers' bytes in each mode, both ways", async () => {
    await bench.open("sm4");
    await bench.set({ "sm4-key": SM4_KEY, "sm4-aad": "header", "sm4-plaintext": ["hex", hex(MESSAGE)] });
    for (const [mode, iv, ciphertext] of [
      ...["ecb", "cbc", "ctr", "cfb", "ofb"].map((mode) => [mode, IV, hex(sample(`openssl.${mode}`))]),
      ...["gcm", "ccm"].map((mode) => [mode, IV.slice(0, 24), hex(sample(`bc.${mode}`))]),
      ["cbc", IV, sample("js.cbc").toString()],
    ]) {
      await bench.set({ "sm4-mode": mode, "sm4-iv": iv, "sm4-direction": "encrypt" });
      assert.equal(await bench.output("sm4-encrypted", "hex"), ciphertext, mode);
      await bench.set({ "sm4-ciphertext": ciphertext, "sm4-direction": "decrypt" });
      assert.equal(await bench.verdict(), "Decrypted", mode);
      assert.equal(await bench.output("sm4-decrypted", "hex"), hex(MESSAGE), mode);
    }

    await bench.load("sm4-ciphertext", path("bc.cbc-zeros"));
    assert.deepEqual((await bench.result()).causes, ["The padding is zeros, not PKCS#7"]);
    await bench.set({ "sm4-mode": "ctr", "sm4-ciphertext": hex(sample("openssl.ofb")) });
    const { verdicts, causes } = await bench.result();
    assert.deepEqual([verdicts, causes], [["Decrypted, but probably wrongly"], ["The mode is OFB"]]);

    await bench.set({ "sm4-direction": "encrypt" });
    // None of the three has XTS, so these are the model's.
    for (const [name, mode] of Object.entries({ xts: "xts-ieee", "xts-gb": "xts-gb" })) {
      const { key, iv, plaintext, ciphertext } = vectors.sm4.findLast((vector) => vector.mode === name);
      await bench.set({
        "sm4-mode": mode,
        "sm4-key": key,
        "sm4-iv": iv,
        "sm4-plaintext": ["hex", plaintext],
      });
      assert.equal(await bench.output("sm4-encrypted", "hex"), ciphertext, mode);
    }
  });

  thorough("SM4's own key and IV suit each mode", async () => {
    await bench.open("sm4");
    for (const mode of ["cbc", "xts-gb", "ccm"]) {
      await bench.set({ "sm4-mode": mode });
      assert.equal(await bench.verdict(), "Encrypted", mode);
    }
  });

  thorough("SM3 and HMAC match the peers'", async () => {
    await bench.open("sm3");
    await bench.load("sm3-message", path("message"));
    assert.equal(await bench.output("sm3-digest", "hex"), sample("js.sm3").toString());
    await bench.load("sm3-expected", path("openssl.hmac"));
    assert.equal(await bench.verdict(), "The values differ");
    await bench.set({ "sm3-kind": "hmac", "sm3-key": "secret" });
    assert.equal(await bench.verdict(), "The values match");
  });

  test("inspect names each file, as text, and shows a private number only on request", async () => {
    await bench.open("inspect");
    for (const [file, kinds] of [
      ["bc.p7", ["Signed data", "Signer", "Certificate"]],
      ["bc.pfx", ["PKCS#12 store"]],
      ["js.ct", ["SM2 ciphertext"]],
      ["openssl.csr", ["Certificate request"]],
      ["openssl.sig", ["Signature"]],
      ["bc.cer", ["Certificate"]],
    ]) {
      await bench.load("inspect-file", path(file));
      assert.deepEqual((await bench.result()).reports, kinds, file);
    }
    assert.ok((await bench.result()).facts.includes("CN=<b>国密</b>"));
    assert.equal(await bench.page.$("b"), null);

    const number = sample("js.key").toString();
    await bench.set({ "inspect-file": number });
    assert.deepEqual((await bench.result()).facts, ["sm2", sample("js.pub").toString()]);
    await bench.set({ "inspect-secrets": "show" });
    assert.equal((await bench.result()).facts[2], number);
  });

  thorough("the peers' locked keys open with their password, and OpenSSL opens the page's", async () => {
    await bench.open("decrypt");
    for (const [key, ciphertext] of [
      ["bc.pfx", "bc.ct"],
      ["openssl.locked", "openssl.ct"],
    ]) {
      await bench.set({ "key-password": "" });
      await bench.load("private", path(key));
      await bench.load("decrypt-ciphertext", path(ciphertext));
      assert.match((await bench.result()).details[0], /needs a password/);
      await bench.page.type("#key-password textarea", "p");
      assert.match((await bench.result()).details[0], /password is wrong/);
      await bench.set({ "key-password": "password\n" });
      assert.equal(await bench.verdict(), "Decrypted");
    }
    await bench.page.click(".export");
    await bench.open("convert");
    await bench.set({ "convert-private": "encrypted", "convert-new-password": "口令" });
    const locked = await bench.output("convert-output", "text");
    assert.match(locked, /^-----BEGIN ENCRYPTED/);
    assert.deepEqual(openssl("pkey -passin pass:口令 -pubout", locked), sample("openssl.pub"));
  });

  thorough("of a file with both keys of a pair, the chosen one is used", async () => {
    await bench.open("decrypt");
    await bench.load("private", path("openssl.pair"));
    await bench.load("decrypt-ciphertext", path("openssl.ct"));
    assert.match((await bench.result()).details[0], /several keys/);
    await bench.page.waitForSelector("#role", { visible: true });
    await bench.set({ role: "encrypt" });
    assert.equal(await bench.verdict(), "Decrypted");
    await bench.set({ role: "sign" });
    assert.equal(await bench.verdict(), "It does not decrypt");
  });

  thorough("a key and its own certificate make a store that OpenSSL opens", async () => {
    await bench.open("convert");
    await bench.load("convert-source", path("openssl.key"));
    await bench.set({ "convert-private": "pkcs12", "convert-new-password": "x" });
    assert.match((await bench.result()).details[0], /holds no certificate/);
    await bench.load("convert-certificates", path("bc.cer"));
    assert.equal(await bench.verdict(), "Certificates cannot be used");
    await bench.load("convert-certificates", path("openssl.cer"));
    const store = Buffer.from(await bench.output("convert-output", "hex"), "hex");
    assert.ok(openssl("pkcs12 -passin pass:x -nokeys", store).includes(sample("openssl.cer")));
  });

  thorough("convert carries each kind from one peer's form to another's", async () => {
    await bench.open("convert");
    const converted = async (file, choices) => {
      await bench.set(choices);
      await bench.load("convert-source", path(file));
      return Buffer.from(await bench.output("convert-output", "hex"), "hex");
    };
    const der = await converted("openssl.key", { "convert-kind": "public", "convert-public": "der" });
    assert.deepEqual(der, openssl("pkey -pubin -in openssl.pub -outform der"));
    const pem = await converted("bc.cer", { "convert-kind": "certificate" });
    assert.deepEqual(pem, openssl("x509 -inform der -in bc.cer"));

    const signature = await converted("js.sig", { "convert-kind": "signature" });
    const options = { hash: true, der: true };
    assert.ok(smCrypto.sm2.doVerifySignature(MESSAGE, hex(signature), sample("js.pub").toString(), options));

    const layouts = { "convert-order": "c1c2c3", "convert-ciphertext": "bare-c1c3c2" };
    const ciphertext = await converted("bc.ct", { "convert-kind": "ciphertext", ...layouts });
    const number = await converted("bc.key", { "convert-kind": "private", "convert-private": "raw" });
    assert.deepEqual(smCrypto.sm2.doDecrypt(hex(ciphertext), hex(number), 1, { output: "array" }), [
      ...BINARY,
    ]);

    writeFileSync(path("saved-by-page"), await bench.download("#convert-output .save"));
    await bench.open("verify");
    await bench.load("private", path("saved-by-page"));
    await bench.load("public", path("bc.pub"));
    assert.deepEqual((await bench.result("#keys")).verdicts, ["The two keys are a pair"]);
  });
}
