// Slips that would otherwise give a wrong key or a wrong verdict in silence.

import assert from "node:assert/strict";
import { test } from "node:test";

import { installed, refuses, seeded } from "./support.mjs";

const { sm2, sm4, toHex } = installed("jadeseal");
const { p256 } = installed("jadeseal/nist");
const dropIn = installed("jadeseal/sm-crypto");

const key = sm2.PrivateKey.from(seeded("key", 32));

const NOT_KEYS = [
  "YOUR_PRIVATE_KEY_GOES_HERE_REPLACE_THIS_KEY",
  "REPLACE_WITH_THE_BASE64_OF_YOUR_PRIVATE_KEY=",
  "paste-your-private-key-here-before-it-loads",
  "PleaseReplaceThisWithYourOwnPrivateKeyValues",
  "qing_zai_zhe_li_tian_xie_ni_de_si_yao_xxxxxxxx",
  "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
  "/home/zhangsan/jadeseal/config/sm2_2024/keys/1",
  "/Users/wei/Desktop/GMSSL_2024/sm2/prod/keys/k1",
  "src/main/resources/keystore/production/signing",
  "C:\\Users\\administrator\\Documents\\keys\\private\\signing",
  "The quick brown fox jumps over the lazy dog again today",
  "Ask Jo, Max or Zhu by 5 PM for KMS key v2 of UAT box 7 via QQ",
];

test("words and paths are no private key, at any length", () => {
  for (const text of NOT_KEYS) {
    // These endings leave no bits over, which would be reason enough to refuse.
    const cuts = [30, 37, 38, 39, 40, 41, 42, 50, 51, 52].flatMap((length) =>
      [..."gs"].map((last) => text.slice(0, length) + last),
    );
    for (const saved of [text, ...cuts].flatMap((each) => [each, Buffer.from(each)])) {
      for (const curve of [sm2, p256])
        assert.throws(() => curve.PrivateKey.from(saved), { code: "INVALID_KEY" }, String(saved));
    }
  }
  refuses(() => sm2.PrivateKey.from(NOT_KEYS[0]), "INVALID_KEY", /words or a path/);
  refuses(() => sm2.PrivateKey.from(Buffer.from("/etc/jadeseal/keys/signing-1.pem")), "INVALID_KEY");
});

test("numbers of 31 to 33 bytes load from base64", () => {
  const numbers = Array.from({ length: 150 }, (_, i) => seeded(i, 32 - (i % 2)));
  for (const number of numbers) {
    const expected = number.toString("hex").padStart(64, "0");
    for (const bytes of [number, Buffer.concat([Buffer.of(0), number])]) {
      for (const text of [`${bytes.toString("base64")}\n`, bytes.toString("base64url")])
        assert.equal(toHex(sm2.PrivateKey.from(text).toBytes()), expected, text);
    }
  }
  for (const orderly of [
    Buffer.alloc(32, 1),
    Buffer.alloc(32).fill(1, 31),
    Buffer.alloc(32, 255).fill(0, 0, 1),
  ])
    assert.ok(orderly.equals(sm2.PrivateKey.from(orderly.toString("base64")).toBytes()));
});

test("half a public key is no public key", () => {
  for (const curve of [sm2, p256]) {
    const x = curve.PrivateKey.from(seeded("key", 32)).publicKey.toBytes().slice(1, 33);
    for (const half of [x, toHex(x), `00${toHex(x)}`, Buffer.from(x).toString("base64")]) {
      refuses(() => curve.PublicKey.from(half), "INVALID_KEY", /half a public key/);
      refuses(() => curve.PublicKey.fromPublic(half), "INVALID_KEY", /half a public key/);
    }
  }
  const x = toHex(key.publicKey.toBytes().subarray(1, 33));
  refuses(() => dropIn.sm2.doEncrypt("secret", x), "INVALID_KEY");
});

test("an ID in place of the options is not ignored", () => {
  const signature = key.sign("message");
  const [privateKey, publicKey] = [key, key.publicKey].map((each) => toHex(each.toBytes()));
  const rawHex = dropIn.sm2.doSignature("message", privateKey);
  for (const id of [
    "alice",
    "",
    Buffer.from("alice"),
    new ArrayBuffer(1),
    new DataView(new ArrayBuffer(1)),
    [97],
  ]) {
    for (const work of [
      () => key.sign("message", id),
      () => key.publicKey.verify("message", signature, id),
      () => dropIn.sm2.doSignature("message", privateKey, id),
      () => dropIn.sm2.doVerifySignature("message", rawHex, publicKey, id),
    ]) {
      refuses(work, "INVALID_ARGUMENT", /options must be an object/);
    }
  }
  refuses(() => key.sign("message", { userId: "alice" }), "INVALID_ARGUMENT", /called id/);
});

test("nor is an encoding, a layout or a mode", () => {
  const sealed = key.publicKey.encrypt("x");
  for (const work of [
    () => p256.PrivateKey.generate().sign("x", "raw"),
    () => key.publicKey.encrypt("x", "der"),
    () => key.decrypt(sealed, "der"),
    () => key.publicKey.toBytes(true),
    () => sm4.encrypt(seeded(0, 16), "x", "ecb"),
    () => dropIn.sm4.encrypt("x", "00".repeat(16), "cbc"),
  ]) {
    refuses(work, "INVALID_ARGUMENT", /options must be an object/);
  }
});

test("the index that map passes is no mistake", () => {
  const [sealed] = ["text"].map(key.publicKey.encrypt, key.publicKey);
  const signatures = ["a", "b"].map(key.sign, key);
  assert.equal(Buffer.from(key.decrypt(sealed)).toString(), "text");
  assert.ok(key.publicKey.verify("b", signatures[1]));
});

test("an empty digest is neither signed nor verified", () => {
  for (const signer of [key, p256.PrivateKey.generate()]) {
    const signature = signer.signDigest(new Uint8Array(32));
    refuses(() => signer.signDigest(new Uint8Array()), "INVALID_ARGUMENT", /32 bytes, not 0/);
    refuses(() => signer.publicKey.verifyDigest(new Uint8Array(), signature), "INVALID_ARGUMENT", /32 bytes/);
  }
});

test("a stuck random source gives no two messages one key stream", (t) => {
  const stuck = seeded("stuck", 32);
  t.mock.method(globalThis.crypto, "getRandomValues", (bytes) => bytes.set(stuck));
  const c1 = (publicKey, message) => toHex(publicKey.encrypt(message).subarray(0, 65));
  const unhedged = sm2.PrivateKey.from(stuck).publicKey;
  assert.equal(c1(key.publicKey, "one"), c1(key.publicKey.prepare(), "one"));
  const points = [
    c1(key.publicKey, "one"),
    c1(key.publicKey, "two"),
    c1(unhedged, "one"),
    toHex(unhedged.toBytes()),
  ];
  assert.equal(new Set(points).size, 4);
});

test("SM4 hex with an odd number of digits is not padded into another key", () => {
  const [whole, odd] = [seeded(0, 16).toString("hex"), seeded(0, 16).toString("hex").slice(1)];
  refuses(() => dropIn.sm4.encrypt("x", odd), "INVALID_ARGUMENT", /^key is invalid.*odd/);
  refuses(
    () => dropIn.sm4.encrypt("x", whole, { mode: "cbc", iv: odd }),
    "INVALID_ARGUMENT",
    /^iv is invalid.*odd/,
  );
  refuses(() => dropIn.sm4.decrypt(odd, whole), "INVALID_ARGUMENT", /odd/);
});
