// How the pki, seal and doctor entries start, and what they leave in their modules' memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { sample } from "../page/test/peers/samples.mjs";
import { installed, refuses, seeded } from "./support.mjs";

const [pki, doctor, { init, seal, Sealer, unseal }] = ["pki", "doctor", "seal"].map((name) =>
  installed(`jadeseal/${name}`),
);

// As in Chromium before 114.
for (const name of ["Module", "Instance"]) {
  WebAssembly[name] = function () {
    throw new RangeError("disallowed on the main thread");
  };
}
const memories = [];
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const instance = await instantiate(...given);
  memories.push(instance.exports.memory);
  return instance;
};
const holds = (bytes) => Buffer.from(memories.at(-1).buffer).includes(bytes);

test("after init, nothing is compiled synchronously, also when a large input replaces the instance", async () => {
  const file = sample("bc.cer");
  refuses(() => pki.readCertificate(file), "UNSUPPORTED_PLATFORM", /init\(\)/);
  await pki.init();
  refuses(() => pki.readCertificate(new Uint8Array(17 << 20)), "TOO_LARGE");
  assert.equal(pki.readCertificate(file).serial, "0a");
  while (memories.length < 2) await setImmediate();
  await setImmediate();
  assert.equal(pki.readCertificate(file).serial, "0a");
  assert.ok(memories[1].buffer.byteLength < 4 << 20);
});

test("no key, password or plaintext stays in memory, after success or failure", async () => {
  const number = seeded("key", 32);
  const [key, password, plaintext] = [number.toString("hex"), "a telltale password", "a telltale plaintext"];
  const left = () => [number, Buffer.from(number).reverse(), key, password, plaintext].filter(holds);

  await doctor.init();
  const keys = doctor.convert.publicKey(key, { to: "pem" });
  const locked = doctor.convert.privateKey(key, { to: "der", newPassword: password, iterations: 1 });
  assert.equal(doctor.inspect(locked, { password, showSecrets: true })[0].privateKey, key);
  assert.deepEqual(left(), []);

  await init();
  const sealed = seal(plaintext, { keys });
  unseal(sealed, { key: locked, password });
  refuses(() => unseal(sealed.subarray(0, -1), { key }), "DECRYPTION_FAILED");
  const unfinished = new Sealer({ password, iterations: 1 });
  unfinished.update(plaintext);
  assert.deepEqual(left(), [plaintext], "an open file holds its last chunk");
  unfinished.destroy();
  assert.deepEqual(left(), []);
});

test("a large file passes through a small memory, and an open one outlasts its instance's replacement", async () => {
  await init();
  const secret = { password: "x" };
  const sealer = new Sealer({ ...secret, iterations: 1 });
  const start = sealer.update(new Uint8Array(20 << 20));
  assert.ok(memories.at(-1).buffer.byteLength < 4 << 20);
  await init();
  assert.equal(unseal(Buffer.concat([start, sealer.finish()]), secret).length, 20 << 20);
});

test("without a random source, nothing is sealed", async (t) => {
  await init();
  t.mock.method(crypto, "getRandomValues", () => assert.fail());
  refuses(() => seal("x", { password: "x" }), "NO_ENTROPY");
});
