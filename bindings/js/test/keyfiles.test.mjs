import assert from "node:assert/strict";
import { test } from "node:test";

import { number, PACKAGE_ONLY, pem, point, PRIVATE, PUBLIC, REFUSED } from "./key-cases.mjs";
import { cli, load, openssl, save } from "./programs.mjs";
import { installed, refuses, seeded } from "./support.mjs";

const { sm2, toHex } = installed("jadeseal");
const { p256 } = installed("jadeseal/nist");
const { encryptKey, decryptKey } = installed("jadeseal/keystore");

const key = sm2.PrivateKey.from(pem);
save("key.pem", pem);
save("password", "口令 password");

/** A file's content as bytes and, if it is text, as a string. */
const asGiven = (saved) => new Set([saved, Buffer.from(saved)]);

function pointByCore(saved) {
  save("case", saved);
  return cli("pubkey case --format hex").toString().trim();
}

test("keys are written as OpenSSL writes them", () => {
  assert.equal(key.toPem(), pem);
  assert.equal(key.publicKey.toPem(), openssl("pkey -pubout", pem).toString());
});

test("the package and the core read the same private keys", () => {
  for (const [name, saved] of Object.entries(PRIVATE)) {
    assert.equal(pointByCore(saved), point, name);
    for (const form of asGiven(saved)) {
      assert.equal(toHex(sm2.PrivateKey.from(form).toBytes()), number, name);
      refuses(() => sm2.PublicKey.fromPublic(form), "INVALID_KEY", /private/);
    }
  }
});

test("the package and the core read the same public keys", () => {
  for (const [name, saved] of Object.entries(PUBLIC)) {
    assert.equal(pointByCore(saved), point, name);
    for (const form of asGiven(saved)) {
      assert.equal(toHex(sm2.PublicKey.from(form).toBytes()), point, name);
      assert.equal(toHex(sm2.PublicKey.fromPublic(form).toBytes()), point, name);
      refuses(() => sm2.PrivateKey.from(form), "INVALID_KEY", /public key/);
    }
  }
});

test("the package and the core refuse the same files", () => {
  for (const [name, [saved, message]] of Object.entries(REFUSED)) {
    assert.throws(() => pointByCore(saved), { status: 2 }, name);
    for (const form of asGiven(saved)) {
      refuses(() => sm2.PrivateKey.from(form), "INVALID_KEY", message);
      refuses(() => sm2.PublicKey.from(form), "INVALID_KEY");
    }
  }
  refuses(
    () => sm2.PrivateKey.from(p256.PrivateKey.generate().toPem()),
    "INVALID_KEY",
    /another algorithm or curve/,
  );
  refuses(() => sm2.PublicKey.from(`04${"11".repeat(64)}`), "INVALID_KEY", /not on the curve/);
});

test("the package reads what it always has", () => {
  for (const [name, saved] of Object.entries(PACKAGE_ONLY))
    assert.equal(toHex(sm2.PrivateKey.from(saved).toBytes()), number, name);
  assert.equal(toHex(sm2.PublicKey.from(pem).toBytes()), point);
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
  const password = load("password");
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
    const opened = decryptKey(load("theirs.pem"), password);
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
