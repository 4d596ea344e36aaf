// jadeseal/compat, in bare realms that lack what old WebViews lack.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Script } from "node:vm";

import theirs from "sm-crypto";

import { INSTALLED, installed, seeded, vectors } from "./support.mjs";
import { checkVectors } from "./vectors.mjs";

const script = new Script(
  `${readFileSync(join(INSTALLED, "dist/jadeseal-compat.min.js"), "utf8")}; jadeseal`,
);

class OldEncoder extends TextEncoder {
  encodeInto = undefined;
}
const loaded = (engine) =>
  script.runInNewContext({
    WebAssembly: engine,
    BigInt: undefined,
    TextEncoder: OldEncoder,
    TextDecoder,
    crypto,
  });
const refusing = (error) =>
  function () {
    throw error;
  };

const plain = loaded(undefined);

test("without WebAssembly it passes the model's vectors", () => {
  // Each of these takes milliseconds, and the other tests run them all on the same Rust.
  const thinned = Object.entries(vectors).map(([name, list]) => [
    name,
    /multiply|verify/.test(name) ? list.filter((_, i) => i % 4 === 0) : list,
  ]);
  assert.ok(checkVectors(plain, Object.fromEntries(thinned)) > 300);
  assert.equal(plain.usesWebAssembly(), false);
});

test("its drop-in crosses with sm-crypto", () => {
  const { sm2, sm4 } = plain.smCrypto;
  const [{ privateKey, publicKey }, key] = [sm2.generateKeyPairHex(), "5a".repeat(16)];
  assert.ok(theirs.sm2.doVerifySignature("国密", sm2.doSignature("国密", privateKey), publicKey));
  assert.equal(sm2.doDecrypt(theirs.sm2.doEncrypt("国密", publicKey), privateKey), "国密");
  assert.equal(sm4.encrypt("国密", key), theirs.sm4.encrypt("国密", key));
});

test("its memory grows, and is replaced", () => {
  const big = seeded("big", 5 << 20);
  const expected = installed("jadeseal").sm3.hmac("key", big);
  const key = plain.sm2.PrivateKey.generate();
  assert.deepEqual([...plain.sm3.hmac("key", big)], [...expected]);
  assert.ok(key.publicKey.verify("x", key.sign("x")));
});

test("it takes WebAssembly where that works, and otherwise falls back", async () => {
  const noSimd = refusing(new WebAssembly.CompileError("invalid value type 's128'"));
  const withoutSimd = { validate: () => false, Module: noSimd, compile: async () => noSimd() };
  const { compile, instantiate, validate } = WebAssembly;
  const onlyAsynchronous = { compile, instantiate, validate, Module: refusing(new RangeError("over 4KB")) };
  for (const [engine, atOnce, afterInit] of [
    [WebAssembly, true, true],
    [withoutSimd, false, false],
    [onlyAsynchronous, false, true],
  ]) {
    const [early, patient] = [loaded(engine), loaded(engine)];
    const starts = [early.init(), patient.init()];
    assert.equal(early.usesWebAssembly(), atOnce);
    await Promise.all(starts);
    assert.deepEqual([early.usesWebAssembly(), patient.usesWebAssembly()], [atOnce, afterInit]);
  }
});
