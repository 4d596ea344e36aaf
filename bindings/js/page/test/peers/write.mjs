// Fills build/js/peers with what Bouncy Castle, sm-crypto and OpenSSL really write, each under its own key.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import smCrypto from "sm-crypto";

import { BINARY, FOLDER, IV, MESSAGE, sample, SM4_KEY } from "./samples.mjs";

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
process.chdir(FOLDER);
const writeAll = (files) => Object.entries(files).forEach(([name, content]) => writeFileSync(name, content));
const fromHex = (hex) => Buffer.from(hex, "hex");
writeAll({ message: MESSAGE, binary: BINARY, "sm4-key": fromHex(SM4_KEY), iv: fromHex(IV) });

const { sm2, sm3, sm4 } = smCrypto;
const { privateKey, publicKey } = sm2.generateKeyPairHex();
writeAll({
  "js.key": privateKey,
  "js.pub": publicKey,
  "js.sig": sm2.doSignature(MESSAGE, privateKey, { hash: true }),
  "js.unhashed-sig": sm2.doSignature(MESSAGE, privateKey, { hash: false }),
  "js.ct": sm2.doEncrypt([...BINARY], publicKey),
  "js.sm3": sm3(MESSAGE),
  "js.cbc": sm4.encrypt(MESSAGE, SM4_KEY, { mode: "cbc", iv: IV }),
});

const byRoot = "-CA openssl.root -CAkey openssl.p256-key -days 7300";
const sign = "pkeyutl -sign -rawin -digest sm3 -inkey openssl.key -in message";
for (const command of [
  "genpkey -algorithm SM2 -out openssl.key",
  "pkey -in openssl.key -pubout -out openssl.pub",
  "pkcs8 -topk8 -in openssl.key -passout pass:password -iter 65536 -outform der -out openssl.locked",
  `${sign} -pkeyopt distid: -out openssl.empty-id-sig`,
  `${sign} -pkeyopt distid:1234567812345678 -out openssl.sig`,
  "pkeyutl -encrypt -pubin -inkey openssl.pub -in binary -out openssl.ct",
  "dgst -sm3 -hmac secret -binary -out openssl.hmac message",
  "req -new -key openssl.key -sm3 -sigopt distid:1234567812345678 -subj /CN=OpenSSL -out openssl.csr",
  "genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out openssl.p256-key",
  "dgst -sha256 -sign openssl.p256-key -out openssl.p256-sig message",
  `req -x509 -key openssl.p256-key -subj /CN=Root -days 7300 -addext keyUsage=keyCertSign,cRLSign -out openssl.root`,
  `x509 -req -in openssl.csr -vfyopt distid:1234567812345678 ${byRoot} -set_serial 7 -out openssl.cer`,
  `req -x509 -key openssl.p256-key -subj /CN=Leaf -addext subjectAltName=DNS:a.example,IP:192.0.2.1 ${byRoot} -out openssl.leaf`,
  "cms -sign -binary -in message -signer openssl.leaf -inkey openssl.p256-key -outform pem -out openssl.p7",
  "req -x509 -key openssl.p256-key -subj /CN=Pair -addext keyUsage=digitalSignature -out openssl.signs",
  "req -x509 -key openssl.key -sm3 -subj /CN=Pair -addext keyUsage=keyEncipherment -out openssl.encrypts",
  `enc -sm4-ecb -K ${SM4_KEY} -in message -out openssl.ecb`,
  ...["cbc", "ctr", "cfb", "ofb"].map(
    (mode) => `enc -sm4-${mode} -K ${SM4_KEY} -iv ${IV} -in message -out openssl.${mode}`,
  ),
]) {
  execFileSync("openssl", command.split(" "), { stdio: "pipe" });
}

const pair = ["p256-key", "signs", "key", "encrypts"].map((name) => sample(`openssl.${name}`));
writeAll({ "openssl.pair": pair.join("") });

const jars = ["bcprov", "bcpkix", "bcutil"].map((name) => `/usr/share/java/${name}.jar`).join(":");
const source = fileURLToPath(new URL("BouncyCastleSamples.java", import.meta.url));
const quickStart = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"];
execFileSync("java", [...quickStart, "-cp", jars, source, FOLDER]);
