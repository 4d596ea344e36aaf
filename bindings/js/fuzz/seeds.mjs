// Valid inputs for each parser of parsers.mjs.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { toHex } from "jadeseal";
import { p256 } from "jadeseal/nist";

import { ROOT } from "../scripts/toolchain.mjs";
import { key, MESSAGE, NUMBER, PASSWORD } from "./parsers.mjs";

function keyFiles(key) {
  const file = join(ROOT, "build/js/fuzz-key.pem");
  writeFileSync(file, key.toPem());
  const inBothForms = (...args) =>
    ["PEM", "DER"].map((form) => execFileSync("openssl", [...args, "-outform", form], { stdio: "pipe" }));
  const certificates = inBothForms("req", "-x509", "-subj", "/CN=a", "-key", file);
  const stored = (cipher) =>
    inBothForms("pkcs8", "-topk8", "-v2", cipher, "-iter", "1", "-passout", `pass:${PASSWORD}`, "-in", file);
  return {
    secret: [
      ...[key.toDer(), key.toPem(), JSON.stringify(key.toPem()), key.toBytes(), `0x${NUMBER}`],
      Buffer.from(`\ufeff${key.toPem()}`, "utf16le"),
      ...inBothForms("ec", "-param_enc", "explicit", "-in", file),
    ],
    open: [
      ...[key.publicKey.toDer(), key.publicKey.toBytes({ compressed: true }), toHex(key.publicKey.toBytes())],
      ...[...certificates, certificates[0] + key.publicKey.toPem()],
    ],
    stored: ["aes128", "sm4"].flatMap(stored),
  };
}

const [sm, nist] = [key, p256.PrivateKey.from(NUMBER)].map(keyFiles);
const sealed = ["c1c3c2", "bare-c1c3c2", "compressed-c1c2c3", "der"].map((layout) =>
  key.publicKey.encrypt(MESSAGE, { layout }),
);
export const SEEDS = {
  sm2Private: sm.secret,
  sm2Public: sm.open,
  p256Private: nist.secret,
  p256Public: nist.open,
  keystore: [...sm.stored, ...nist.stored],
  signature: [key.sign(MESSAGE)],
  ciphertext: sealed,
  hex: [NUMBER],
  padding: [Buffer.alloc(32, 3)],
  dropIn: [...sealed, key.sign(MESSAGE), key.publicKey.toBytes()].map((bytes) => toHex(bytes)),
};
