// Hosts that lack something, each as a stand-in made from a bare JavaScript realm.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { runInNewContext } from "node:vm";

import { INSTALLED, installed, refuses, vectors } from "./support.mjs";
import { checkVectors } from "./vectors.mjs";

const wasm = readFileSync(installed.resolve("jadeseal/miniprogram/jadeseal.wasm"));

/** The realm has no WebAssembly, BigInt, crypto, TextEncoder or TextDecoder. */
function miniProgram() {
  const module = {};
  const code = readFileSync(installed.resolve("jadeseal/miniprogram"), "utf8");
  runInNewContext(code, { module, WebAssembly: undefined, BigInt: undefined });
  return module.exports;
}

const host = {
  instantiate: (imports) => WebAssembly.instantiate(wasm, imports),
  randomBytes: async (length) => new Uint8Array(randomBytes(length)).buffer,
};

test("a mini-program passes the vectors and crosses with Node", async () => {
  const mini = miniProgram();
  refuses(() => mini.sm3.hash("x"), "UNSUPPORTED_PLATFORM", /init/);
  await mini.init(host);
  assert.ok(checkVectors(mini, vectors) > 500);
  const { sm2, sm3 } = installed("jadeseal/sm-crypto");
  const [pair, text] = [mini.smCrypto.sm2.generateKeyPairHex(), "国密😀"];
  assert.ok(
    sm2.doVerifySignature(text, mini.smCrypto.sm2.doSignature(text, pair.privateKey), pair.publicKey),
  );
  assert.equal(mini.smCrypto.sm2.doDecrypt(sm2.doEncrypt(text, pair.publicKey), pair.privateKey), text);
  assert.equal(mini.smCrypto.sm3("\ud800"), sm3("\ud800"));
});

test("a mini-program fails without entropy, and recovers when its pool refills", async () => {
  for (const source of [
    undefined,
    () => Promise.reject({ errMsg: "no" }),
    () => new Uint8Array(9),
    (n) => new Uint8Array(n),
  ]) {
    await assert.rejects(miniProgram().init({ ...host, randomBytes: source }), { code: "NO_ENTROPY" });
  }
  const mini = miniProgram();
  await mini.init(host);
  mini.randomBytes(65536);
  refuses(() => mini.sm2.PrivateKey.generate(), "NO_ENTROPY");
  await setImmediate();
  assert.equal(mini.sm2.PrivateKey.generate().toBytes().length, 32);
});

test("a mini-program replaces an instance that has grown", async () => {
  const [mini, loads] = [miniProgram(), []];
  await mini.init({ ...host, instantiate: (imports) => loads[loads.push(host.instantiate(imports)) - 1] });
  mini.sm3.hmac("key", new Uint8Array(5 << 20));
  mini.sm3.hash("the old instance still serves");
  const { memory } = (await loads[1]).instance.exports;
  await setImmediate();
  const size = memory.buffer.byteLength;
  mini.sm2.PrivateKey.generate();
  assert.ok(size < memory.buffer.byteLength && memory.buffer.byteLength < 1 << 20);
});

test("an engine without WebAssembly or SIMD is told so", () => {
  const code = `${readFileSync(join(INSTALLED, "dist/jadeseal.min.js"), "utf8")}; jadeseal.sm3.hash("x")`;
  const withoutSimd = {
    validate: () => false,
    Module: function () {
      throw new WebAssembly.CompileError("invalid value type 's128'");
    },
  };
  for (const [engine, message] of [
    [undefined, /missing/],
    [withoutSimd, /SIMD/],
  ]) {
    refuses(
      () => runInNewContext(code, { TextEncoder, TextDecoder, WebAssembly: engine }),
      "UNSUPPORTED_PLATFORM",
      message,
    );
  }
});

test("keys, hashes and exchanges work through a proxy, as in Vue", () => {
  const { sm2, sm3 } = installed("jadeseal");
  const reactive = (object) =>
    new Proxy(object, {
      get: (target, name) => (typeof target[name] === "object" ? reactive(target[name]) : target[name]),
    });
  const key = reactive(sm2.PrivateKey.generate());
  assert.ok(reactive(key.publicKey.prepare()).verify("x", key.sign("x")));
  assert.deepEqual(reactive(new sm3.Hash()).update("x").digest(), sm3.hash("x"));
  const side = reactive(new sm2.Initiator({ key, peerKey: key.publicKey }));
  assert.equal(side.finishUnconfirmed(key.publicKey, 16).length, 16);
});
