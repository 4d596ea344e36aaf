// The shipped modules must take the same branches and touch the same addresses whatever the secrets.

import assert from "node:assert/strict";
import { test } from "node:test";

import binaryen from "binaryen";

import { bothWays, iv, smWork, testTraces } from "./secret-work.mjs";
import { installed } from "./support.mjs";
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
const { sm2 } = installed("jadeseal");
const { aes, p256, sha256 } = installed("jadeseal/nist");

function traceOf(work) {
  for (const trace of traces) trace.value = 0n;
  work();
  return traces.reduce((sum, trace) => sum ^ trace.value, 0n);
}

const [smPeer, nistPeer] = [sm2, p256].map((curve) => curve.PrivateKey.generate().publicKey);

testTraces(
  {
    ...smWork(installed("jadeseal")),
    "SHA-256, HMAC and PBKDF2": (secret) => sha256.pbkdf2(secret, sha256.hash(secret), 2, 40),
    "P-256 signing": (secret) => p256.PrivateKey.from(secret).sign("message"),
    ECDH: (secret) => p256.PrivateKey.from(secret).ecdh(nistPeer),
    "AES-CBC": bothWays(aes, 16, { mode: "cbc", iv }),
    "AES-GCM": bothWays(aes, 32, { mode: "gcm", iv: iv.subarray(4), aad: "header" }),
  },
  traceOf,
);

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
