// Each algorithm beside its NIST counterpart, as in tables 4 to 6 of Wei, Zheng and Lin's paper on SM2, SM3
// and SM4 in sjcl (Journal of Cryptologic Research, 2020).

import { randomBytes, sm2, sm3, sm4, toHex } from "jadeseal";
import { aes, p256, sha256 } from "jadeseal/nist";
import sjcl from "sjcl-with-ecc";

const SIZE = 16384;

export function paperRows() {
  const bits = (bytes) => sjcl.codec.hex.toBits(toHex(bytes));
  const [data, secret, iv, message] = [randomBytes(SIZE), randomBytes(16), randomBytes(16), randomBytes(32)];
  const [dataBits, secretBits, ivBits, messageBits] = [data, secret, iv, message].map(bits);
  sjcl.random.addEntropy(bits(randomBytes(128)), 1024, "crypto");
  const pair = sjcl.ecc.ecdsa.generateKeys(256);
  const theirSignature = pair.sec.sign(sjcl.hash.sha256.hash(messageBits));
  const theirSealed = sjcl.mode.cbc.encrypt(new sjcl.cipher.aes(secretBits), dataBits, ivBits);

  const curveRow = (name, prepare, peer) => ({
    name,
    unit: "a second",
    contenders: {
      SM2: prepare(sm2, sm2.PrivateKey.generate()),
      ECDSA: prepare(p256, p256.PrivateKey.generate()),
      "sjcl ECDSA": peer,
    },
  });
  const bulkRow = (name, contenders) => ({ name, unit: "Mbps", scale: (8 * SIZE) / 1e6, contenders });
  const cbc = { mode: "cbc", iv };
  const [smSealed, aesSealed] = [sm4, aes].map((cipher) => cipher.encrypt(secret, data, cbc));
  const verifier = (_, key) => {
    const signature = key.sign(message);
    return () => key.publicKey.verify(message, signature);
  };
  return [
    curveRow(
      "Make a key",
      (curve) => () => curve.PrivateKey.generate(),
      () => sjcl.ecc.ecdsa.generateKeys(256),
    ),
    curveRow(
      "Sign",
      (_, key) => () => key.sign(message),
      () => pair.sec.sign(sjcl.hash.sha256.hash(messageBits)),
    ),
    curveRow("Verify", verifier, () => pair.pub.verify(sjcl.hash.sha256.hash(messageBits), theirSignature)),
    bulkRow("Hash", {
      SM3: () => sm3.hash(data),
      "SHA-256": () => sha256.hash(data),
      "sjcl SHA-256": () => sjcl.hash.sha256.hash(dataBits),
    }),
    bulkRow("Encrypt, CBC", {
      SM4: () => sm4.encrypt(secret, data, cbc),
      "AES-128": () => aes.encrypt(secret, data, cbc),
      "sjcl AES-128": () => sjcl.mode.cbc.encrypt(new sjcl.cipher.aes(secretBits), dataBits, ivBits),
    }),
    bulkRow("Decrypt, CBC", {
      SM4: () => sm4.decrypt(secret, smSealed, cbc),
      "AES-128": () => aes.decrypt(secret, aesSealed, cbc),
      "sjcl AES-128": () => sjcl.mode.cbc.decrypt(new sjcl.cipher.aes(secretBits), theirSealed, ivBits),
    }),
  ];
}
