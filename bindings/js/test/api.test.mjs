import assert from "node:assert/strict";
import crypto from "node:crypto";
import { test } from "node:test";
import { inspect } from "node:util";

import { APP, installed, refuses, seeded, vectors } from "./support.mjs";
import { checkVectors, setRandom } from "./vectors.mjs";

const esm = await import(`${APP}/everything.js`);
const { sm2, sm3, sm4, nist, fromHex, toHex } = esm;
const LENGTHS = [0, 1, 15, 16, 17, 55, 56, 63, 64, 65, 1023, 1024, 1025, 5000, 600_000];

test("the model's vectors pass as ESM and as CommonJS", () => {
  assert.ok(checkVectors(esm, vectors, setRandom) > 1000);
  assert.ok(
    checkVectors({ ...installed("jadeseal"), nist: installed("jadeseal/nist") }, vectors, setRandom) > 1000,
  );
  assert.equal(installed("jadeseal").JadesealError, installed("jadeseal/nist").JadesealError);
});

test("hashes, HMAC and PBKDF2 match OpenSSL", () => {
  for (const [name, ours] of [
    ["sm3", sm3],
    ["sha256", nist.sha256],
  ]) {
    for (const length of LENGTHS) {
      const [data, key] = [seeded(length, length), seeded("key", length % 200)];
      assert.equal(toHex(ours.hash(data)), crypto.createHash(name).update(data).digest("hex"));
      const running = new ours.Hash().update(key);
      assert.deepEqual(running.digest(), ours.hash(key));
      assert.deepEqual(running.update(data).digest(), ours.hash(Buffer.concat([key, data])));
      assert.equal(toHex(ours.hmac(key, data)), crypto.createHmac(name, key).update(data).digest("hex"));
    }
    assert.equal(
      toHex(ours.pbkdf2("口令", "salt", 100, 70)),
      crypto.pbkdf2Sync("口令", "salt", 100, 70, name).toString("hex"),
    );
  }
});

test("ciphers match OpenSSL", () => {
  const cases = ["ecb", "cbc", "ctr"].map((mode) => [sm4, `sm4-${mode}`, 16, mode]);
  for (const size of [16, 24, 32])
    cases.push(...["cbc", "gcm"].map((mode) => [nist.aes, `aes-${8 * size}-${mode}`, size, mode]));
  for (const [ours, name, size, mode] of cases) {
    for (const length of LENGTHS) {
      const [key, data] = [seeded(name, size), seeded(length, length)];
      const iv = { cbc: seeded("iv", 16), ctr: Buffer.alloc(16, 255), gcm: seeded("iv", 12) }[mode];
      const options = { mode, iv, aad: mode === "gcm" ? "header" : undefined };
      const theirs = crypto.createCipheriv(name, key, iv ?? null);
      if (mode === "gcm") theirs.setAAD(Buffer.from("header"));
      const expected = Buffer.concat([
        theirs.update(data),
        theirs.final(),
        ...(mode === "gcm" ? [theirs.getAuthTag()] : []),
      ]);
      assert.ok(expected.equals(ours.encrypt(key, data, options)), `${name} of ${length}`);
      assert.ok(data.equals(ours.decrypt(key, expected, options)), `${name} of ${length}`);
    }
  }
});

test("P-256 crosses with OpenSSL", () => {
  const theirs = crypto.generateKeyPairSync("ec", { namedCurve: "P-256" });
  const [ours, peer] = [
    nist.p256.PrivateKey.generate(),
    nist.p256.PublicKey.from(theirs.publicKey.export({ type: "spki", format: "pem" })),
  ];
  assert.ok(peer.verify("message", crypto.sign("sha256", Buffer.from("message"), theirs.privateKey)));
  assert.ok(crypto.verify("sha256", Buffer.from("message"), ours.publicKey.toPem(), ours.sign("message")));
  const shared = crypto.diffieHellman({
    privateKey: crypto.createPrivateKey(ours.toPem()),
    publicKey: theirs.publicKey,
  });
  assert.ok(shared.equals(ours.ecdh(peer)));
});

test("hex is strict and covers every byte", () => {
  const all = Buffer.from(Array.from({ length: 256 }, (_, i) => i));
  assert.equal(toHex(all), all.toString("hex"));
  for (const length of [0, 1, 16383, 16384, 16385, 40001]) {
    assert.equal(toHex(seeded(length, length)), seeded(length, length).toString("hex"));
  }
  assert.ok(all.equals(fromHex(all.toString("hex").toUpperCase())));
  for (const text of ["0", "0g", "0x", " 0", "0:", "0@", "0`", "/0", "０0", "0\u0141"])
    refuses(() => fromHex(text), "INVALID_ENCODING");
});

test("bad cipher input names its cause", () => {
  const [key, iv] = [seeded(1, 16), seeded(2, 16)];
  refuses(() => sm4.encrypt(toHex(key), "x", { mode: "ecb" }), "INVALID_ARGUMENT", /key must be bytes/);
  refuses(() => sm4.encrypt(key.subarray(1), "x", { mode: "ecb" }), "INVALID_ARGUMENT", /16 bytes, not 15/);
  refuses(() => sm4.encrypt(key, "x"), "INVALID_ARGUMENT", /mode/);
  refuses(() => sm4.encrypt(key, "x", { mode: "CBC", iv }), "INVALID_ARGUMENT", /mode/);
  refuses(() => sm4.encrypt(key, "x", { mode: "cbc" }), "INVALID_ARGUMENT", /iv/);
  refuses(() => sm4.encrypt(key, "x", { mode: "ecb", iv }), "INVALID_ARGUMENT", /iv/);
  refuses(() => sm4.encrypt(key, "x", { mode: "cbc", iv, aad: "a" }), "INVALID_ARGUMENT", /aad/);
  refuses(() => sm4.encrypt(key, "x", { mode: "gcm", iv: new Uint8Array() }), "INVALID_ARGUMENT", /iv/);
  refuses(() => sm4.encrypt(key, "x", { mode: "ecb", padding: "none" }), "INVALID_ARGUMENT", /whole blocks/);
  refuses(() => sm4.decrypt(key, new Uint8Array(), { mode: "ecb" }), "INVALID_CIPHERTEXT");
  refuses(() => sm4.decrypt(key, seeded(3, 16), { mode: "ecb" }), "DECRYPTION_FAILED", /padding/);
  refuses(() => sm4.encrypt(key, new Uint8Array(2 ** 28 + 1), { mode: "ecb" }), "TOO_LARGE");
  for (const cipher of [sm4, nist.aes]) {
    const options = { mode: "gcm", iv: iv.subarray(4) };
    const sealed = cipher.encrypt(key, "message", options);
    refuses(() => cipher.decrypt(key, sealed.subarray(8), options), "INVALID_CIPHERTEXT", /tag/);
    refuses(() => cipher.decrypt(key, sealed, { ...options, aad: "other" }), "DECRYPTION_FAILED");
  }
});

test("bad SM2 input names its cause", () => {
  const key = sm2.PrivateKey.generate();
  const signature = key.sign("message");
  assert.equal(key.publicKey.verify("message", signature), true);
  assert.equal(key.publicKey.verify("massage", signature), false);
  assert.equal(key.publicKey.verify("message", signature, { id: "" }), false);
  refuses(
    () => key.publicKey.verify("message", key.sign("message", { encoding: "raw" })),
    "INVALID_SIGNATURE",
    /raw/,
  );
  for (const der of [
    `${toHex(signature)}00`,
    "3006020180020101",
    "300702020001020101",
    "308106020101020101",
    "30050200020101",
    "",
  ]) {
    refuses(() => key.publicKey.verify("message", fromHex(der)), "INVALID_SIGNATURE");
  }
  refuses(() => key.sign("message", { id: "x".repeat(8192) }), "INVALID_ARGUMENT", /8191/);
  refuses(() => key.sign(5), "INVALID_ARGUMENT");
  refuses(() => key.publicKey.encrypt(""), "INVALID_ARGUMENT", /empty/);
  const sealed = key.publicKey.encrypt("message");
  refuses(() => key.decrypt(sealed, { layout: "c1c2c3" }), "DECRYPTION_FAILED");
  refuses(() => key.decrypt(sealed.subarray(0, 97), { layout: "c1c3c2" }), "INVALID_CIPHERTEXT");
  sealed.forEach((_, i) =>
    assert.throws(() => key.decrypt(sealed.with(i, sealed[i] ^ 1)), { name: "JadesealError" }),
  );
  const side = new sm2.Initiator({ key, peerKey: key.publicKey });
  side.finishUnconfirmed(key.publicKey, 16);
  refuses(() => side.finishUnconfirmed(key.publicKey, 16), "INVALID_ARGUMENT", /over/);
  const foreign = new sm2.Initiator({ key: nist.p256.PrivateKey.generate(), peerKey: key.publicKey });
  refuses(() => foreign.finishUnconfirmed(key.publicKey, 16), "INVALID_KEY");
});

test("prepared keys can be used in turn", () => {
  const keys = [1, 2].map(() => sm2.PrivateKey.generate());
  const prepared = keys.map((key) => key.publicKey.prepare());
  for (const i of [0, 1, 1, 0]) {
    assert.ok(prepared[i].verify("message", keys[i].sign("message")));
    keys[1 - i].publicKey.prepare();
    assert.ok(!prepared[i].verify("message", keys[1 - i].sign("message")));
  }
});

test("a private key never prints, and can be destroyed", () => {
  const key = sm2.PrivateKey.generate();
  assert.doesNotMatch(inspect(key, { showHidden: true, depth: 9 }) + JSON.stringify(key), /Uint8Array|\d\d/);
  const signature = key.sign("message");
  key.destroy();
  refuses(() => key.sign("message"), "INVALID_KEY", /destroyed/);
  assert.ok(key.publicKey.verify("message", signature));
});

test("nothing is made without entropy", (t) => {
  const key = sm2.PrivateKey.generate();
  t.mock.method(globalThis.crypto, "getRandomValues", () => assert.fail());
  for (const work of [
    sm2.PrivateKey.generate,
    () => key.sign("x"),
    () => key.publicKey.encrypt("x"),
    () => esm.randomBytes(1),
  ]) {
    refuses(work, "NO_ENTROPY");
  }
});
