import assert from "node:assert/strict";
import { test } from "node:test";

import binaryen from "binaryen";

import { installed, refuses, seeded } from "./support.mjs";

// The module's memory is given a ceiling of 4 MiB, so that its allocations really fail.
WebAssembly.Module = class extends WebAssembly.Module {
  constructor(bytes) {
    const module = binaryen.parseText(
      binaryen
        .readBinary(bytes)
        .emitText()
        .replace(/\(memory \S+ \d+/, "$& 64"),
    );
    super(module.emitBinary());
  }
};
const memories = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    memories.push(this.exports.memory);
  }
};
const { sm2, sm3, sm4 } = installed("jadeseal");
const dropIn = installed("jadeseal/sm-crypto");

const key = sm2.PrivateKey.generate();
const [secret, secretHex] = [seeded(0, 16), "00".repeat(16)];
const { privateKey, publicKey } = dropIn.sm2.generateKeyPairHex();

test("input past 256 MiB is refused before it is copied", () => {
  const [bytes, text, list] = [
    new Uint8Array(2 ** 28 + 200),
    "x".repeat(2 ** 28 + 1),
    { length: 2 ** 28 + 200 },
  ];
  const before = process.memoryUsage().rss;
  for (const work of [
    ...[bytes, text].flatMap((data) => [
      () => key.publicKey.encrypt(data),
      () => sm4.encrypt(secret, data, { mode: "ecb" }),
      () => sm4.encrypt(secret, "x", { mode: "gcm", iv: secret, aad: data }),
      () => sm3.hmac("key", data),
      () => sm3.pbkdf2(data, "salt", 1, 16),
    ]),
    ...[bytes, text, list].flatMap((data) => [
      () => dropIn.sm2.doEncrypt(data, publicKey),
      () => dropIn.sm4.encrypt(data, secretHex),
      () => dropIn.sm3(data, { key: secretHex }),
    ]),
    () => key.decrypt(bytes),
    () => sm4.decrypt(secret, bytes, { mode: "ctr", iv: secret }),
    () => dropIn.sm4.decrypt(list, secretHex),
    () => dropIn.sm4.decrypt(bytes, secretHex, { mode: "gcm", iv: secretHex, tag: secretHex }),
  ]) {
    refuses(work, "TOO_LARGE", /256 MiB/);
  }
  refuses(() => sm2.PublicKey.from(text), "TOO_LARGE", /16 MiB/);
  assert.ok(process.memoryUsage().rss - before < 2 ** 26);
});

test("a failed allocation is an error, and the next call starts clean", () => {
  const signature = key.sign("message");
  // The argument itself fails first, and at the smaller sizes a copy inside the core does.
  for (const size of [5, 3, 1.5]) {
    const message = Buffer.alloc(size * 2 ** 20, "secret text");
    refuses(() => key.publicKey.encrypt(message), "TOO_LARGE", /out of memory/);
    assert.ok(key.publicKey.verify("message", signature));
    assert.ok(!Buffer.from(memories.at(-1).buffer).includes("secret text"));
  }
  // Other failures give an empty result here, which would call a sound ciphertext altered.
  const sealed = dropIn.sm2.doEncrypt("x", publicKey) + "00".repeat(3 << 20);
  refuses(() => dropIn.sm2.doDecrypt(sealed, privateKey), "TOO_LARGE", /out of memory/);
});
