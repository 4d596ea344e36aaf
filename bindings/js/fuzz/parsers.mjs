// What is fuzzed. Each parser must give a sound result or a typed error.

import assert from "node:assert/strict";
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);
const { fromHex, JadesealError, sm2, sm4, toHex } = load("jadeseal");
const { p256 } = load("jadeseal/nist");
const { decryptKey } = load("jadeseal/keystore");
const dropIn = load("jadeseal/sm-crypto");
const engines = ["sm", "nist"].map((name) => load(`../../../dist/cjs/${name}/engine.js`).engine);
const { encodePair } = load("../../../dist/cjs/formats/der.js");
const { readSignature } = load("../../../dist/cjs/formats/signature.js");

// A file may ask for ten million iterations of PBKDF2, which would only stall the search.
for (const engine of engines) {
  const { call } = engine;
  engine.call = (name, inputs, ...numbers) =>
    call(name, inputs, ...(name === "pbkdf2" ? [Math.min(numbers[0], 2)] : numbers));
}

export const NUMBER = "5a".repeat(32);
export const MESSAGE = "message";
export const PASSWORD = "password";
export const key = sm2.PrivateKey.from(NUMBER);
const point = toHex(key.publicKey.toBytes());

/** What is read from bytes or from text must survive being written and read again. */
const keyReader = (Key) => (bytes) => {
  for (const saved of [bytes, bytes.toString()]) {
    refusing(() => {
      const read = Key.from(saved);
      assert.deepEqual(Key.from(read.toPem()).toBytes(), read.toBytes());
    });
  }
};

export const PARSERS = {
  sm2Private: keyReader(sm2.PrivateKey),
  sm2Public: keyReader(sm2.PublicKey),
  p256Private: keyReader(p256.PrivateKey),
  p256Public: keyReader(p256.PublicKey),
  keystore: (bytes) => assert.equal(decryptKey(bytes, PASSWORD).toBytes().length, 32),
  // Strict DER has one encoding for each signature.
  signature: (bytes) => assert.ok(bytes.equals(encodePair(readSignature(bytes)))),
  // C3 lets no other message through.
  ciphertext: (bytes) => assert.equal(Buffer.from(key.decrypt(bytes)).toString(), MESSAGE),
  hex: (bytes) => assert.equal(toHex(fromHex(bytes.toString())), bytes.toString().toLowerCase()),
  padding(bytes) {
    const [secret, options] = [fromHex(NUMBER).subarray(16), { mode: "ecb" }];
    const sealed = sm4.encrypt(secret, bytes, { ...options, padding: "none" });
    assert.deepEqual(sm4.encrypt(secret, sm4.decrypt(secret, sealed, options), options), sealed);
  },
  dropIn(bytes) {
    const text = bytes.toString();
    // These three report bad input by their result, as sm-crypto's do.
    assert.doesNotThrow(() => {
      assert.ok(["", MESSAGE].includes(dropIn.sm2.doDecrypt(text, NUMBER)));
      assert.ok(["", MESSAGE].includes(dropIn.sm2.doDecrypt(text, NUMBER, 0, { asn1: true })));
      assert.equal(dropIn.sm2.doVerifySignature("never signed", text, point, { der: true }), false);
      assert.equal(dropIn.sm2.comparePublicKeyHex(text, text), dropIn.sm2.verifyPublicKey(text));
    });
  },
};

export function refusing(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof JadesealError)) throw error;
  }
}
