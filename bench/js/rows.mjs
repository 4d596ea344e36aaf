// What is timed. The first contender of each row is Jadeseal.

import { createSM3 } from "hash-wasm";
import { randomBytes, sm2, sm3, sm4, toHex } from "jadeseal";
import * as dropIn from "jadeseal/sm-crypto";
import * as v2 from "sm-crypto-v2";

const SIZE = 16384;
const OPERATIONS = { unit: "a second" };
const BULK = { unit: "MB/s", scale: SIZE / 1e6 };

function sure(result) {
  if (!result) throw new Error("a timed call failed");
}

/**
 * `old` is sm-crypto, which only the page runs.
 * `target` is the ratio wanted over the row's last peer, in Node and Chromium.
 */
export async function peerRows(old) {
  const key = sm2.PrivateKey.generate();
  const [point, prepared] = [key.publicKey.toBytes(), key.publicKey.prepare()];
  const [privateKey, publicKey] = [toHex(key.toBytes()), toHex(point)];
  const message = "thirty-two bytes of plain text..";
  const [signature, rawHex] = [key.sign(message), dropIn.sm2.doSignature(message, privateKey)];
  const [sealed, sealedHex] = [key.publicKey.encrypt(message), dropIn.sm2.doEncrypt(message, publicKey)];
  const [data, text, secret, iv] = [randomBytes(SIZE), "x".repeat(SIZE), randomBytes(16), randomBytes(16)];
  const [secretHex, ivHex] = [toHex(secret), toHex(iv)];
  const hasher = await createSM3();

  const withHex = (work, more = { "sm-crypto": old }) =>
    Object.fromEntries(
      Object.entries({ "drop-in": dropIn, ...more, "sm-crypto-v2": v2 })
        .filter(([, library]) => library)
        .map(([name, library]) => [name, () => work(library)]),
    );
  const row = (name, kind, target, jadeseal, others) => ({
    name,
    ...kind,
    target,
    contenders: { jadeseal, ...others },
  });
  const cipherRows = (mode, target, length, more) => {
    const options = { mode, iv: iv.subarray(0, length) };
    const name = `SM4-${mode.toUpperCase()} encrypt`;
    const theirs = () => v2.sm4.encrypt(data, secret, { ...options, output: "array", outputTag: true });
    const fromText = (library) =>
      library.sm4.encrypt(text, secretHex, { mode, iv: ivHex.slice(0, 2 * length) });
    return [
      row(name, BULK, target, () => sm4.encrypt(secret, data, options), { "sm-crypto-v2": theirs }),
      { name: `${name}, text to hex`, ...BULK, target, contenders: withHex(fromText, more) },
    ];
  };
  const verifyHex = (library) =>
    sure(library.sm2.doVerifySignature(message, rawHex, publicKey, { hash: true }));
  return [
    row(
      "SM2 sign",
      OPERATIONS,
      7,
      () => key.sign(message),
      withHex((x) => x.sm2.doSignature(message, privateKey, { hash: true, publicKey })),
    ),
    row(
      "SM2 verify, new key",
      OPERATIONS,
      10,
      () => sure(sm2.PublicKey.fromPublic(point).verify(message, signature)),
      { prepared: () => sure(prepared.verify(message, signature)), ...withHex(verifyHex) },
    ),
    row(
      "SM2 decrypt",
      OPERATIONS,
      7,
      () => key.decrypt(sealed),
      withHex((x) => sure(x.sm2.doDecrypt(sealedHex, privateKey))),
    ),
    row("SM3", BULK, 1.1, () => sm3.hash(data), {
      ...withHex((x) => x.sm3(data)),
      "hash-wasm": () => hasher.init().update(data).digest("binary"),
    }),
    ...cipherRows("gcm", 8, 12, {}),
    ...cipherRows("cbc", 1, 16),
  ];
}
