// The modules of pki, seal and doctor must take the same branches and touch the same addresses whatever
// the secrets. Rewriting them is slow, so this has a target of its own.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as doctor from "jadeseal/doctor";
import * as pki from "jadeseal/pki";
import * as sealed from "jadeseal/seal";

import { seeded } from "../../test/support.mjs";
import { traced } from "../../test/trace.mjs";

const { compile, instantiate } = WebAssembly;
let trace;
WebAssembly.compile = (bytes) => compile(traced(bytes));
WebAssembly.instantiate = async (...given) => {
  const instance = await instantiate(...given);
  ({ trace } = instance.exports);
  return instance;
};

let draws = 0;
crypto.getRandomValues = (bytes) => bytes.set(seeded(`draw ${draws++}`, bytes.length));

/** Each run has a new instance, so that its allocations fall at the same addresses. */
async function traceOf(entry, work) {
  await entry.init();
  const result = work();
  return { result, trace: trace.value };
}

const SECRETS = [
  Buffer.alloc(32).fill(1, 31),
  Buffer.alloc(32, 255).fill(0, 0, 1),
  ...[1, 2, 3, 4].map((i) => seeded(i, 32)),
];
const CURVES = ["sm2", "p256", "secp256k1"];

function sameForEverySecret(name, run) {
  test(`one trace for every secret: ${name}`, async () => {
    const traces = [];
    for (const secret of SECRETS) traces.push((await run(secret, secret.toString("hex"))).trace);
    assert.notEqual(traces[0], 0n);
    assert.deepEqual(traces, Array(SECRETS.length).fill(traces[0]));
  });
}

sameForEverySecret("sealing with a password, and opening", (secret) =>
  traceOf(sealed, () =>
    sealed.unseal(sealed.seal(secret, { password: secret, iterations: 2 }), { password: secret }),
  ),
);

sameForEverySecret("sealing to a key, and opening", async (secret, key) => {
  await doctor.init();
  const keys = doctor.convert.publicKey(key, { to: "der" });
  return traceOf(sealed, () => sealed.unseal(sealed.seal(secret, { keys }), { key }));
});

for (const cipher of ["aes", "sm4"]) {
  sameForEverySecret(`locking a key with ${cipher}, and opening it`, (password, key) =>
    traceOf(doctor, () => {
      const locked = doctor.convert.privateKey(key, {
        to: "der",
        newPassword: password,
        cipher,
        iterations: 2,
      });
      doctor.convert.privateKey(locked, { to: "pem", password });
    }),
  );
}

for (const curve of CURVES) {
  sameForEverySecret(`signing on ${curve}`, async (_, key) => {
    // DER's lengths follow r and s, which are public. Only signatures of 72 bytes are compared.
    for (;;) {
      const run = await traceOf(pki, () => pki.writeRequest(key, { curve, subject: "CN=a" }));
      const der = Buffer.from(run.result.replace(/-----.*/g, ""), "base64");
      if (der.subarray(-72, -67).toString("hex") === "3046022100") return run;
    }
  });
}

test("a branch on a public value changes the trace", async () => {
  const run = (number) => traceOf(doctor, () => doctor.convert.signature(number.repeat(64), { to: "der" }));
  assert.notEqual((await run("7f")).trace, (await run("80")).trace);
});
