// jadeseal/compat without WebAssembly, against sm-crypto, which is what such hosts run otherwise.

import { smCrypto, usesWebAssembly } from "jadeseal/compat";
import old from "sm-crypto";

const SIZE = 4096;

export function compatRows() {
  globalThis.WebAssembly = undefined;
  if (usesWebAssembly()) throw new Error("WebAssembly is still in use");
  const { privateKey, publicKey } = smCrypto.sm2.generateKeyPairHex();
  const [message, text, key] = ["thirty-two bytes of plain text..", "x".repeat(SIZE), "5a".repeat(16)];
  const signature = smCrypto.sm2.doSignature(message, privateKey);
  const row = (name, kind, work) => ({
    name: `${name} without WebAssembly`,
    ...kind,
    contenders: { "drop-in": () => work(smCrypto), "sm-crypto": () => work(old) },
  });
  const bulk = { unit: "MB/s", scale: SIZE / 1e6 };
  return [
    row("SM2 sign", { unit: "a second" }, ({ sm2 }) => sm2.doSignature(message, privateKey, { publicKey })),
    row("SM2 verify", { unit: "a second", target: 2 }, ({ sm2 }) => {
      if (!sm2.doVerifySignature(message, signature, publicKey)) throw new Error("a timed call failed");
    }),
    row("SM3", bulk, ({ sm3 }) => sm3(text)),
    row("SM4-ECB encrypt", bulk, ({ sm4 }) => sm4.encrypt(text, key)),
    row("SM4-CBC encrypt", bulk, ({ sm4 }) => sm4.encrypt(text, key, { mode: "cbc", iv: key })),
  ];
}
