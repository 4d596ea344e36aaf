// The operations that handle secrets, for the tests that trace them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { seeded } from "./support.mjs";

let draws = 0;
crypto.getRandomValues = (bytes) => bytes.set(seeded(`draw ${draws++}`, bytes.length));

export const iv = seeded("iv", 16);

export const bothWays = (cipher, length, options) => (secret) => {
  const key = secret.subarray(-length);
  cipher.decrypt(key, cipher.encrypt(key, Buffer.concat([secret, secret, secret]), options), options);
};

export function smWork({ sm2, sm3, sm4 }) {
  const smPeer = sm2.PrivateKey.generate().publicKey;
  const prepared = smPeer.prepare();
  return {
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
    "SM3, HMAC and PBKDF2": (secret) => sm3.pbkdf2(secret, sm3.hash(secret), 2, 40),
    "SM4-ECB": bothWays(sm4, 16, { mode: "ecb" }),
    "SM4-CBC": bothWays(sm4, 16, { mode: "cbc", iv }),
    "SM4-CTR": bothWays(sm4, 16, { mode: "ctr", iv }),
    "SM4-GCM": bothWays(sm4, 16, { mode: "gcm", iv, aad: "header" }),
  };
}

const SECRETS = [
  Buffer.alloc(32).fill(1, 31),
  Buffer.alloc(32, 255).fill(0, 0, 1),
  ...[1, 2, 3, 4].map((i) => seeded(i, 32)),
];

export function testTraces(works, traceOf) {
  for (const [name, work] of Object.entries(works)) {
    test(`one trace for every secret: ${name}`, () => {
      const [first, ...others] = SECRETS.map((secret) => traceOf(() => work(secret)));
      assert.ok(first);
      for (const other of others) assert.equal(other, first);
    });
  }
}
