import assert from "node:assert/strict";
import { test } from "node:test";

import { installed, seeded } from "./support.mjs";

const memories = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memories.push(this.exports.memory);
  }
};
const { sm2, sm3, sm4 } = installed("jadeseal");
const { p256, sha256, aes } = installed("jadeseal/nist");
const current = () => Buffer.from(memories.at(-1).buffer);
const [secret, iv] = [seeded("secret", 32), seeded("iv", 12)];

function useSm(secret) {
  const key = sm2.PrivateKey.from(secret);
  key.publicKey.verify(secret, key.sign(secret));
  key.decrypt(key.publicKey.encrypt(secret));
  assert.throws(() => key.decrypt(key.publicKey.encrypt(secret), { layout: "c1c2c3" }));
  new sm2.Responder({ key, peerKey: key.publicKey }).respond(key.publicKey, 16);
  sm3.pbkdf2(secret, secret, 2, 40);
  sm4.encrypt(secret.subarray(16), secret, { mode: "gcm", iv });
}

function useNist(secret) {
  const key = p256.PrivateKey.from(secret);
  key.publicKey.verify(secret, key.sign(secret));
  key.ecdh(key.publicKey);
  sha256.hmac(secret, secret);
  aes.encrypt(secret, secret, { mode: "gcm", iv });
}

test("no secret stays in either module's memory, in any form", () => {
  for (const use of [useNist, useSm]) {
    // Even the first calls, which build the tables, must leave the same bytes whatever the secret.
    const [first, second] = [secret, seeded("other", 32)].map((input) => {
      const [hash, big] = [use === useSm ? sm3 : sha256, new Uint8Array(5 << 20)];
      hash.hmac(big, "drops the instance");
      use(input);
      return Buffer.from(current());
    });
    assert.equal(first.length, second.length);
    assert.equal(
      first.findIndex((byte, i) => byte !== second[i]),
      -1,
      use.name,
    );
  }
});

test("memory does not grow over a million calls", () => {
  useSm(secret);
  const [size, instances, key] = [current().length, memories.length, secret.subarray(16)];
  globalThis.gc();
  const before = process.memoryUsage();
  for (let i = 0; i < 1e6; i++) {
    if (i % 5000 === 0) useSm(secret);
    else if (i % 10 === 0) sm4.encrypt(key, secret, { mode: "ecb" });
    else sm3.hash(secret);
  }
  assert.deepEqual([current().length, memories.length], [size, instances]);
  globalThis.gc();
  assert.ok(process.memoryUsage().heapUsed - before.heapUsed < 2 << 20);
});

test("memory does not stay large after a big input", () => {
  const [key, big] = [sm2.PrivateKey.generate(), seeded("big", 6 << 20)];
  const prepared = key.publicKey.prepare();
  const running = new sm3.Hash().update("before");
  assert.ok(big.equals(key.decrypt(prepared.encrypt(big, { layout: "der" }))));
  sm4.encrypt(secret.subarray(16), big, { mode: "gcm", iv });
  assert.ok(prepared.verify(big, key.sign(big)));
  assert.deepEqual(running.digest(), sm3.hash("before"));
  assert.ok(current().length < 1 << 20);
});
