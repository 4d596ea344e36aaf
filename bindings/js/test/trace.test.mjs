// The shipped modules must take the same branches and touch the same addresses whatever the secrets.

import assert from "node:assert/strict";
import { test } from "node:test";

import binaryen from "binaryen";

import { installed, seeded } from "./support.mjs";
import { traced } from "./trace.mjs";

const traces = [];
WebAssembly.Module = class extends WebAssembly.Module {
  constructor(bytes) {
    super(traced(bytes));
  }
};
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    traces.push(this.exports.trace);
  }
};
const { sm2, sm3, sm4 } = installed("jadeseal");
const { aes, p256, sha256 } = installed("jadeseal/nist");

let draws = 0;
crypto.getRandomValues = (bytes) => bytes.set(seeded(`draw ${draws++}`, bytes.length));

function traceOf(work) {
  for (const trace of traces) trace.value = 0n;
  work();
  return traces.reduce((sum, trace) => sum ^ trace.value, 0n);
}

const [smPeer, nistPeer] = [sm2, p256].map((curve) => curve.PrivateKey.generate().publicKey);
const prepared = smPeer.prepare();
const iv = seeded("iv", 16);

const bothWays = (cipher, length, options) => (secret) => {
  const key = secret.subarray(-length);
  cipher.decrypt(key, cipher.encrypt(key, Buffer.concat([secret, secret, secret]), options), options);
};

const WORK = {
  "SM2 keys": () => sm2.PrivateKey.generate(),
  "SM2 signing": (secret) => sm2.PrivateKey.from(secret).sign("message"),
  "SM2 encryption": (secret) => [smPeer, prepared].map((key) => key.encrypt(secret)),
  "SM2 decryption"(secret) {
    const key = sm2.PrivateKey.from(secret);
    key.decrypt(key.publicKey.encrypt(secret));
  },
  "SM2 exchange"(secret) {
    const key = sm2.PrivateKey.from(secret);
    const [a, b] = [sm2.Initiator, sm2.Responder].map((Role) => new Role({ key, peerKey: key.publicKey }));
    const response = b.respond(a.ephemeral, 16);
    response.confirm(a.finish(b.ephemeral, 16, response.confirmation).confirmation);
  },
  "P-256 signing": (secret) => p256.PrivateKey.from(secret).sign("message"),
  ECDH: (secret) => p256.PrivateKey.from(secret).ecdh(nistPeer),
  "hashes, HMAC and PBKDF2": (secret) =>
    [sm3, sha256].map((hash) => hash.pbkdf2(secret, hash.hash(secret), 2, 40)),
  "SM4-ECB": bothWays(sm4, 16, { mode: "ecb" }),
  "SM4-CBC": bothWays(sm4, 16, { mode: "cbc", iv }),
  "SM4-CTR": bothWays(sm4, 16, { mode: "ctr", iv }),
  "SM4-GCM": bothWays(sm4, 16, { mode: "gcm", iv, aad: "header" }),
  "AES-CBC": bothWays(aes, 16, { mode: "cbc", iv }),
  "AES-GCM": bothWays(aes, 32, { mode: "gcm", iv: iv.subarray(4), aad: "header" }),
};

const SECRETS = [
  Buffer.alloc(32).fill(1, 31),
  Buffer.alloc(32, 255).fill(0, 0, 1),
  ...[1, 2, 3, 4].map((i) => seeded(i, 32)),
];

for (const [name, work] of Object.entries(WORK)) {
  test(`one trace for every secret: ${name}`, () => {
    const [first, ...others] = SECRETS.map((secret) => traceOf(() => work(secret)));
    assert.notEqual(first, 0n);
    for (const other of others) assert.equal(other, first);
  });
}

test("a branch on one public bit changes the trace", () => {
  const point = smPeer.toBytes({ compressed: true });
  const [even, odd] = [2, 3].map((prefix) => traceOf(() => sm2.PublicKey.from(point.with(0, prefix))));
  assert.notEqual(even, odd);
});

test("so does an address", () => {
  const table =
    '(module (memory 1) (func (export "read") (param i32) (result i32) (i32.load8_u (local.get 0))))';
  const { read } = new WebAssembly.Instance(new WebAssembly.Module(binaryen.parseText(table).emitBinary()))
    .exports;
  assert.notEqual(
    traceOf(() => read(1)),
    traceOf(() => read(2)),
  );
});
