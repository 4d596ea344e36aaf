import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { path, sample } from "../page/test/peers/samples.mjs";
import { installed, refuses, ROOT, seeded } from "./support.mjs";

const { sm2 } = installed("jadeseal");
const { needsPassword, seal, Sealer, unseal, Unsealer } = installed("jadeseal/seal");

const CHUNK = 65536;
const key = sm2.PrivateKey.from("11".repeat(32));
const keys = key.publicKey;
const stored = (name) => readFileSync(join(ROOT, "crates/seal/tests/samples", name));
const same = (actual, expected) => assert.ok(Buffer.from(actual).equals(expected));

test("the stored samples of version 1 open", () => {
  const plaintext = (length) => Uint8Array.from({ length }, (_, i) => i % 251);
  const [toKeys, locked] = ["1-keys.sealed", "1-password.sealed"].map(stored);
  same(unseal(toKeys, { key }), plaintext(CHUNK + 100));
  same(unseal(locked, { password: "玉玺 seal" }), plaintext(100));
  assert.deepEqual([toKeys, locked].map(needsPassword), [false, true]);
  refuses(() => unseal(toKeys, { key: "33".repeat(32) }), "INVALID_KEY");
  refuses(() => unseal(locked, { password: "other" }), "INVALID_PASSWORD");
  refuses(() => unseal(locked, { key }), "INVALID_PASSWORD");
});

test("the command line opens a file for each of its keys, and so does a locked key", () => {
  const data = seeded(1, 5 * CHUNK);
  const input = seal(data, { keys: [sample("bc.cer"), sample("openssl.pub").toString()] });
  const cli = process.env.JADESEAL ?? join(ROOT, "target/debug/jadeseal");
  same(execFileSync(cli, ["unseal", "--key", path("bc.key"), "-"], { input }), data);
  same(unseal(input, { key: sample("openssl.locked"), password: "password" }), data);
});

test("files that are open together, in pieces of any size, do not mix", () => {
  const files = [0, 1, CHUNK, 2 * CHUNK + 1].map((length) => {
    const secret = { password: `file ${length}` };
    const [sealer, unsealer] = [new Sealer({ ...secret, iterations: 1 }), new Unsealer(secret)];
    return { data: seeded(length, length), sealer, unsealer, opened: [] };
  });
  for (let at = 0, size = 1; at <= 2 * CHUNK; at += size, size *= 3) {
    for (const { data, sealer, unsealer, opened } of files) {
      opened.push(unsealer.update(sealer.update(data.subarray(at, at + size))));
    }
  }
  for (const { data, sealer, unsealer, opened } of files) {
    same(Buffer.concat([...opened, unsealer.update(sealer.finish()), unsealer.finish()]), data);
  }
});

test("a changed, shortened or lengthened file is refused, and stays so", () => {
  const sealed = Buffer.from(seal(seeded(2, CHUNK + 5), { keys }));
  const changed = sealed.map((byte, i) => (i === 300 ? byte ^ 1 : byte));
  for (const damaged of [changed, sealed.subarray(0, -21), Buffer.concat([sealed, Buffer.of(0)])]) {
    refuses(() => unseal(damaged, { key }), "DECRYPTION_FAILED");
  }
  const unsealer = new Unsealer({ key });
  refuses(() => unsealer.update(changed), "DECRYPTION_FAILED");
  refuses(() => unsealer.finish(), "DECRYPTION_FAILED");
  refuses(() => unseal(sample("message"), { key }), "INVALID_ENCODING");
});

test("an ended file cannot reach the one that takes its place", () => {
  for (const end of ["finish", "destroy"]) {
    const first = new Sealer({ keys });
    first[end]();
    const second = new Sealer({ keys });
    refuses(() => first.update("x"), "INVALID_ARGUMENT", /finished or destroyed/);
    first.destroy();
    same(unseal(second.finish(), { key }), Buffer.of());
  }
});

test("mistakes are named", () => {
  for (const [options, code, message] of [
    [{}, "INVALID_ARGUMENT", /either keys or a password/],
    [{ keys, password: "x" }, "INVALID_ARGUMENT", /either keys or a password/],
    [{ key }, "INVALID_ARGUMENT", /unknown option key/],
    [{ keys: key }, "INVALID_KEY", /private key/],
    [{ keys: [] }, "TOO_LARGE", /256/],
    [{ password: "" }, "INVALID_PASSWORD", /empty/],
    [{ password: 1234 }, "INVALID_ARGUMENT", /password must be bytes/],
    [{ password: "x", iterations: 1.5 }, "INVALID_ARGUMENT", /iterations/],
    [{ password: "x", iterations: 10_000_001 }, "TOO_LARGE", /10,000,000/],
  ]) {
    refuses(() => seal("x", options), code, message);
  }
});
