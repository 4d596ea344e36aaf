import assert from "node:assert/strict";
import { test } from "node:test";

import { number, PACKAGE_ONLY, pem, point, PRIVATE, PUBLIC, REFUSED } from "./key-cases.mjs";
import { LOCKED, PASSWORD, STORES, UNOPENED } from "./locked-key-cases.mjs";
import { cli, load, openssl, save } from "./programs.mjs";
import { installed, refuses, seeded } from "./support.mjs";

const { sm2, toHex } = installed("jadeseal");
const { p256 } = installed("jadeseal/nist");
const { encryptKey, decryptKey } = installed("jadeseal/keystore");
const pki = installed("jadeseal/pki");

const key = sm2.PrivateKey.from(pem);
save("key.pem", pem);
save("password", "口令 password");

/** A file's content as bytes and, if it is text, as a string. */
const asGiven = (saved) => new Set([saved, Buffer.from(saved)]);

function pointByCore(saved, options = "") {
  save("case", saved);
  return cli(`pubkey case --format hex${options}`).toString().trim();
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

test("the package and the core open the same keys under a password", () => {
  save("right", PASSWORD);
  const byPki = (saved) => Buffer.from(pki.readCredential(saved, { password: PASSWORD }).key);
  for (const [name, [saved, expected = pem]] of Object.entries(LOCKED)) {
    const opened = decryptKey(saved, PASSWORD);
    assert.equal(opened.toPem(), expected, name);
    assert.equal(pointByCore(saved, " --pass-file right"), toHex(opened.publicKey.toBytes()), name);
    for (const form of asGiven(saved)) {
      assert.deepEqual(byPki(form), Buffer.from(decryptKey(form, PASSWORD).toDer()), name);
      refuses(() => decryptKey(form, "wrong"), "DECRYPTION_FAILED", /password/);
      refuses(() => sm2.PrivateKey.from(form), "INVALID_KEY", /jadeseal\/keystore/);
    }
  }
  for (const [name, saved] of Object.entries(STORES)) {
    assert.equal(pointByCore(saved, " --pass-file right"), point, name);
    assert.deepEqual(byPki(saved), Buffer.from(key.toDer()), name);
    refuses(() => decryptKey(saved, PASSWORD), "INVALID_KEY", /jadeseal\/pki/);
  }
  for (const [name, [saved, message]] of Object.entries(UNOPENED)) {
    assert.throws(() => pointByCore(saved, " --pass-file right"), { status: 2 }, name);
    refuses(() => decryptKey(saved, PASSWORD), "INVALID_KEY", message);
  }
});

test("the package and the core take the same texts for a number in base64", () => {
  const verdict = (read) => {
    try {
      return toHex(read());
    } catch (error) {
      return error.code;
    }
  };
  const parts = ["/", "/", "-", "_", "home", "keys", "SM2", "prod", "x86", "Bank", "2026", "v", "QZ"];
  const counts = { path: 0, key: 0 };
  for (let seed = 0; seed < 500; seed++) {
    const path = `${Array.from(seeded(seed, 42), (byte) => parts[byte % parts.length])
      .join("")
      .slice(0, 42)}s`;
    const digits = seeded(seed, 32)
      .toString(seed % 2 ? "base64" : "base64url")
      .slice(0, 43);
    for (const [kind, saved] of Object.entries({ path, key: digits })) {
      const ours = verdict(() => sm2.PrivateKey.from(saved).toDer());
      assert.equal(
        ours,
        verdict(() => pki.readCredential(saved).key),
        saved,
      );
      counts[kind] += ours !== "INVALID_KEY";
    }
  }
  assert.equal(counts.key, 500);
  // These paths are made to lie near the line, so that a rule that differs gives another verdict.
  assert.ok(counts.path > 20 && counts.path < 100, `${counts.path} paths passed`);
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
  refuses(() => encryptKey(key, ""), "INVALID_ARGUMENT", /empty/);
});
