import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";

import theirs from "sm-crypto";
import * as v2 from "sm-crypto-v2";

import { installed, refuses, seeded } from "./support.mjs";

const ours = installed("jadeseal/sm-crypto");
const BOTH_WAYS = [
  [ours, theirs],
  [theirs, ours],
];
const hex = (seed, length) => seeded(seed, length).toString("hex");

/** Text, a plain array or a Buffer, of up to 100 items. */
function message(seed) {
  const bytes = seeded(seed, seed && seeded(seed, 1)[0] % 100);
  const characters = [..."a 7\ufeffé国密😀"];
  return [Array.from(bytes, (byte) => characters[byte % 8]).join(""), [...bytes], bytes][seed % 3];
}

test("it has the same functions", () => {
  for (const part of ["sm2", "sm4"])
    assert.deepEqual(Object.keys(ours[part]).sort(), Object.keys(theirs[part]).sort());
});

test("SM2 crosses both ways", () => {
  for (let seed = 0; seed < 18; seed++) {
    for (const [writer, reader] of BOTH_WAYS) {
      const { privateKey, publicKey } = writer.sm2.generateKeyPairHex();
      const short = writer.sm2.compressPublicKeyHex(publicKey);
      const [data, key, mode] = [
        message(seed),
        seed % 4 ? publicKey : short,
        [undefined, 0, 1, "0"][seed % 4],
      ];
      assert.equal(reader.sm2.getPublicKeyFromPrivateKey(privateKey), publicKey);
      assert.ok(reader.sm2.comparePublicKeyHex(short, publicKey));

      const options = {
        der: seed % 2 === 1,
        hash: seed % 5 === 1 ? false : undefined,
        userId: [undefined, "", "用户"][(seed >> 1) % 3],
      };
      const signature = writer.sm2.doSignature(data, privateKey, {
        ...options,
        pointPool: [writer.sm2.getPoint()],
      });
      assert.equal(reader.sm2.doVerifySignature(data, signature, key, options), true, `seed ${seed}`);
      assert.equal(reader.sm2.doVerifySignature("other", signature, key, options), false);

      const sealed = writer.sm2.doEncrypt(data, key, mode);
      const output = typeof data === "string" ? undefined : "array";
      assert.deepEqual(
        reader.sm2.doDecrypt(sealed, privateKey, mode, { output }),
        output ? [...data] : data,
        `seed ${seed}`,
      );
    }
  }
});

test("an empty message gives sm-crypto's 96 bytes", () => {
  const { privateKey, publicKey } = ours.sm2.generateKeyPairHex();
  const sealed = ours.sm2.doEncrypt("", publicKey);
  const shared = v2.sm2.ecdh(privateKey, `04${sealed.slice(0, 128)}`, false).subarray(1);
  assert.equal(sealed.slice(128), createHash("sm3").update(shared).digest("hex"));
});

test("seeds give the same keys", () => {
  const generator = { nextBytes: (bytes) => Object.assign(bytes, [...seeded(0, bytes.length)]) };
  for (const seed of [
    ["123123123123123"],
    ["9".repeat(90)],
    ["abc123"],
    [hex(1, 32), 16],
    [[1, 2, 3]],
    [[200, 1]],
    [256, generator],
    [77, generator],
  ]) {
    assert.deepEqual(
      ours.sm2.generateKeyPairHex(...seed),
      theirs.sm2.generateKeyPairHex(...seed),
      String(seed),
    );
  }
  refuses(() => ours.sm2.generateKeyPairHex("口令"), "INVALID_ARGUMENT");
});

test("failures look the same", () => {
  const { privateKey, publicKey } = ours.sm2.generateKeyPairHex();
  const sealed = ours.sm2.doEncrypt([255], publicKey);
  for (const { sm2, sm3, sm4 } of [ours, theirs]) {
    assert.equal(sm2.doDecrypt(`${sealed}00`, privateKey), "");
    assert.deepEqual(sm2.doDecrypt("00", privateKey, 1, { output: "array" }), []);
    assert.throws(() => sm2.doDecrypt(sealed, privateKey), /Malformed UTF-8 data/);
    assert.equal(sm2.doVerifySignature("x", "3000", publicKey, { der: true }), false);
    assert.equal(sm2.doVerifySignature("x", hex(1, 64), "04"), false);
    assert.equal(sm2.verifyPublicKey(undefined), false);
    assert.throws(() => sm2.doEncrypt("x", publicKey.slice(2)), /Invalid public key/);
    assert.throws(() => sm3("x", {}), /invalid key/);
    assert.throws(() => sm3("x", { key: "00", mode: "x" }), /invalid mode/);
    assert.throws(() => sm4.encrypt("x", "00"), /key is invalid/);
    assert.throws(() => sm4.encrypt("x", hex(1, 16), { mode: "cbc" }), /iv is invalid/);
    assert.throws(() => sm4.decrypt(hex(2, 16), hex(1, 16)), /padding is invalid/);
  }
  assert.equal(ours.sm2.doDecrypt(`04${ours.sm2.doEncrypt("x", publicKey)}`, privateKey), "x");
});

test("SM3 and SM4 give the same results", () => {
  for (let seed = 0; seed < 300; seed++) {
    const [data, key] = [message(seed), seed % 2 ? hex(seed, 16) : [...seeded(seed, 16)]];
    assert.equal(ours.sm3(data), theirs.sm3(data));
    assert.equal(
      ours.sm3(data, { key: hex(seed, 1 + seed) }),
      theirs.sm3(data, { key: hex(seed, 1 + seed) }),
    );
    const options = {
      mode: seed % 5 < 2 ? "cbc" : undefined,
      iv: hex(-seed, 16),
      output: seed % 3 ? "array" : undefined,
    };
    const sealed = ours.sm4.encrypt(data, key, options);
    assert.deepEqual(sealed, theirs.sm4.encrypt(data, key, options));
    for (const padding of seed % 3 ? ["pkcs#5", "none"] : [undefined]) {
      assert.deepEqual(
        ours.sm4.decrypt(sealed, key, { ...options, padding }),
        theirs.sm4.decrypt(sealed, key, { ...options, padding }),
      );
    }
  }
});

test("SM4 takes long text whole", () => {
  for (const text of [32768, 32769].map((length) => "国".repeat(length))) {
    assert.equal(ours.sm4.encrypt(text, hex(1, 16)), ours.sm4.encrypt(Buffer.from(text), hex(1, 16)));
  }
});

test("GCM crosses with sm-crypto-v2", () => {
  const options = { mode: "gcm", iv: hex(1, 12), associatedData: hex(2, 5) };
  const { output, tag } = v2.sm4.encrypt("国密", hex(3, 16), { ...options, outputTag: true });
  assert.deepEqual(ours.sm4.encrypt("国密", hex(3, 16), options), { output, tag });
  assert.equal(ours.sm4.decrypt(output, hex(3, 16), { ...options, tag }), "国密");
  refuses(() => ours.sm4.decrypt(output, hex(3, 16), options), "INVALID_ARGUMENT", /tag/);
  refuses(() => ours.sm4.decrypt(output, hex(3, 16), { ...options, tag: hex(4, 16) }), "DECRYPTION_FAILED");
});

test("DER ciphertexts cross with sm-crypto-v2", () => {
  const { privateKey, publicKey } = ours.sm2.generateKeyPairHex();
  for (const [writer, reader] of [
    [ours, v2],
    [v2, ours],
  ]) {
    for (const mode of [0, 1]) {
      const sealed = writer.sm2.doEncrypt("国密".repeat(50), publicKey, mode, { asn1: true });
      assert.equal(reader.sm2.doDecrypt(sealed, privateKey, mode, { asn1: true }), "国密".repeat(50));
    }
  }
});

test("sm-crypto's faults are not copied", () => {
  const key = hex(1, 16);
  for (const mode of ["ctr", "CBC"])
    refuses(() => ours.sm4.encrypt("x", key, { mode, iv: key }), "INVALID_ARGUMENT", /mode/);
  refuses(() => ours.sm4.encrypt("x", "z".repeat(32)), "INVALID_ARGUMENT", /key is invalid/);
  refuses(() => ours.sm4.encrypt("x", key, { padding: "none" }), "INVALID_ARGUMENT", /whole blocks/);
  const flag = "\u{1f3f4}\u{e0067}\u{e007f}";
  assert.equal(ours.sm3(flag), createHash("sm3").update(flag).digest("hex"));
  assert.equal(ours.sm4.decrypt(ours.sm4.encrypt(flag, key), key), flag);
});
