import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { APP, installed, refuses, ROOT, seeded } from "./support.mjs";

const { sm2, toHex } = installed("jadeseal");
const { p256 } = installed("jadeseal/nist");
const { encryptKey, decryptKey } = installed("jadeseal/keystore");

const cwd = join(APP, "keys");
mkdirSync(cwd, { recursive: true });
const run = (program) => (line, input) =>
  execFileSync(program, line.split(" "), { cwd, input, stdio: "pipe" });
const openssl = run("openssl");
const cli = run(process.env.JADESEAL ?? join(ROOT, "target/debug/jadeseal"));
const save = (name, content) => writeFileSync(join(cwd, name), content);

const pem = openssl("genpkey -algorithm SM2").toString();
const key = sm2.PrivateKey.from(pem);
const [number, point] = [toHex(key.toBytes()), toHex(key.publicKey.toBytes())];
save("key.pem", pem);
save("password", "口令 password");

test("keys are written as OpenSSL writes them", () => {
  assert.equal(key.toPem(), pem);
  assert.equal(key.publicKey.toPem(), openssl("pkey -pubout", pem).toString());
});

test("a private key is read however it was saved", () => {
  const forms = [
    Buffer.from(pem),
    key.toDer(),
    key.toBytes(),
    openssl("ec", pem),
    openssl("ec -outform DER -no_public", pem),
    openssl("ec -conv_form compressed -param_enc explicit", pem),
    openssl("ecparam -name SM2").toString() + pem,
    `0 我的密钥\n${pem}`,
    Buffer.from(`0 我的密钥\n${pem}`),
    Buffer.from(`\ufeff${pem.replaceAll("\n", "\r\n")}`),
    Buffer.from(`\ufeff${pem}`, "utf16le"),
    Buffer.from(`\ufeff${number}\r\n`, "utf16le"),
    JSON.stringify(pem),
    pem.replaceAll("\n", " "),
    Buffer.from(key.toDer()).toString("base64url"),
    toHex(key.toDer()),
    `00${number}`,
    `\ufeff0x${number.toUpperCase()}\n`,
    Buffer.from(number),
    number.match(/../g).join(":"),
    number.replace(/../g, "0x$&, "),
    Buffer.from(Buffer.from(key.toBytes()).toString("base64url")),
    pem.replaceAll("\n", "\u00a0\n\u3000"),
  ];
  forms.forEach((form, i) => assert.equal(toHex(sm2.PrivateKey.from(form).toBytes()), number, `form ${i}`));
  assert.equal(toHex(sm2.PrivateKey.from("1".repeat(61)).toBytes()), `000${"1".repeat(61)}`);
});

test("a public key is read from points, keys and the leaf of a chain", () => {
  save("ca.key", sm2.PrivateKey.generate().toPem());
  const ca = openssl("req -x509 -sm3 -key ca.key -subj /CN=ca").toString();
  save("ca.pem", ca);
  const leaf = openssl("req -x509 -sm3 -key key.pem -subj /CN=leaf -CA ca.pem -CAkey ca.key").toString();
  const { publicKey } = key;
  const forms = [
    point,
    point.slice(2),
    publicKey.toBytes({ compressed: true }),
    publicKey.toDer(),
    publicKey.toPem(),
    pem,
  ];
  forms.push(leaf, openssl("x509 -outform DER", leaf), ca + leaf, leaf + ca, ca + pem);
  forms.forEach((form, i) => assert.equal(toHex(sm2.PublicKey.from(form).toBytes()), point, `form ${i}`));
});

test("signatures and ciphertexts cross with OpenSSL", () => {
  const message = seeded(0, 300);
  const id = "-pkeyopt distid:1234567812345678";
  assert.ok(
    key.publicKey.verify(message, openssl("dgst -sm3 -sign key.pem -sigopt distid:", message), { id: "" }),
  );
  save("signature", key.sign(message));
  save("message", message);
  assert.match(
    openssl(
      `pkeyutl -verify -rawin -digest sm3 -inkey key.pem -in message -sigfile signature ${id}`,
    ).toString(),
    /Success/,
  );
  assert.ok(message.equals(key.decrypt(openssl("pkeyutl -encrypt -inkey key.pem", message))));
  assert.ok(
    message.equals(
      openssl("pkeyutl -decrypt -inkey key.pem", key.publicKey.encrypt(message, { layout: "der" })),
    ),
  );
});

test("a bad key names its cause", () => {
  const other = sm2.PrivateKey.generate();
  for (const [saved, message] of [
    ["00".repeat(32), /out of range/],
    ["fffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54122", /out of range/],
    ["z".repeat(63) + "!", /not PEM, hex or base64/],
    ["", /no SM2 key/],
    [pem.slice(0, 100), /END/],
    [key.publicKey.toPem(), /public key/],
    [pem + other.toPem(), /several/],
    [toHex(key.toDer()).replace(point, toHex(other.publicKey.toBytes())), /another's public key/],
    [p256.PrivateKey.generate().toPem(), /another algorithm or curve/],
    [openssl("genpkey -algorithm ed25519"), /another algorithm or curve/],
    [openssl("ec -aes128 -passout pass:12345", pem), /legacy/],
    [encryptKey(key, "x", { iterations: 1 }), /encrypted/],
  ]) {
    refuses(() => sm2.PrivateKey.from(saved), "INVALID_KEY", message);
  }
  refuses(() => sm2.PublicKey.from(`04${"11".repeat(64)}`), "INVALID_KEY", /not on the curve/);
  refuses(() => sm2.PublicKey.from(point.slice(0, 64)), "INVALID_KEY");
});

test("a damaged file gives the same key or a typed error", () => {
  const encrypted = Buffer.from(encryptKey(key, "x", { iterations: 1 }).replace(/-.*-/g, ""), "base64");
  for (const [der, read] of [
    [key.toDer(), sm2.PrivateKey.from],
    [encrypted, (bytes) => decryptKey(bytes, "x")],
  ]) {
    for (let i = 0; i < 8 * der.length; i++) {
      try {
        assert.equal(toHex(read(der.with(i >> 3, der[i >> 3] ^ (1 << (i % 8)))).toBytes()), number);
      } catch (error) {
        assert.equal(error.name, "JadesealError", `bit ${i}: ${error}`);
      }
    }
  }
});

test("the key store crosses with the command line and OpenSSL", () => {
  const password = readFileSync(join(cwd, "password"));
  for (const cipher of ["aes", "sm4"]) {
    for (const ours of [key, p256.PrivateKey.generate()]) {
      const stored = encryptKey(ours, password.toString(), { cipher, iterations: 50 });
      save("stored.pem", stored);
      assert.equal(cli("pubkey stored.pem --pass-file password").toString(), ours.publicKey.toPem());
      assert.equal(decryptKey(stored, password).toPem(), ours.toPem());
      refuses(() => decryptKey(stored, "wrong"), "DECRYPTION_FAILED", /password/);
      if (cipher === "aes")
        assert.equal(openssl("pkey -in stored.pem -passin file:password").toString(), ours.toPem());
    }
    save("theirs.pem", cli(`keygen --cipher ${cipher} --iterations 1000 --pass-file password`));
    const opened = decryptKey(readFileSync(join(cwd, "theirs.pem")), password);
    assert.equal(opened.publicKey.toPem(), cli("pubkey theirs.pem --pass-file password").toString());
  }
  for (const cipher of ["aes128", "aes192", "sm4"]) {
    assert.equal(
      decryptKey(openssl(`pkcs8 -topk8 -v2 ${cipher} -passout pass:x -outform DER`, pem), "x").toPem(),
      pem,
    );
  }
  refuses(
    () => decryptKey(openssl("pkcs8 -topk8 -scrypt -passout pass:x", pem), "x"),
    "INVALID_KEY",
    /PBKDF2/,
  );
  refuses(() => encryptKey(key, ""), "INVALID_ARGUMENT", /empty/);
});
