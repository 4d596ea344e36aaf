// `jadeseal/pki`, against what Bouncy Castle, OpenSSL and the command line write and read.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { MESSAGE, path, sample } from "../page/test/peers/samples.mjs";
import { APP, installed, refuses, rejects, ROOT } from "./support.mjs";

const { sm2 } = installed("jadeseal");
const { p256 } = installed("jadeseal/nist");
const pki = installed("jadeseal/pki");
const { pkcs7 } = pki;

const cwd = join(APP, "pki");
mkdirSync(cwd, { recursive: true });
const runner = (program) => (command, input) =>
  execFileSync(program, command.split(" "), { cwd, input, stdio: "pipe" });
const [openssl, cli] = ["openssl", process.env.JADESEAL ?? join(ROOT, "target/debug/jadeseal")].map(runner);
const text = (bytes) => Buffer.from(bytes).toString();
const subjects = (certificates) => certificates.map(({ subject }) => subject);

const [anchors, leaf] = [sample("openssl.root"), sample("openssl.leaf")];

test("a certificate says what OpenSSL reads in it, in each form that it is saved in", () => {
  const known = new X509Certificate(leaf);
  const expected = {
    der: new Uint8Array(known.raw),
    pem: text(leaf),
    subject: "CN=Leaf",
    issuer: "CN=Root",
    altNames: ["DNS:a.example", "IP:192.0.2.1"],
    serial: known.serialNumber.toLowerCase(),
    fingerprint: createHash("sm3").update(known.raw).digest("hex"),
    notBefore: new Date(known.validFrom),
    notAfter: new Date(known.validTo),
  };
  const fromWindows = Buffer.from(`\ufeff${text(leaf).replaceAll("\n", "\r\n")}`, "utf16le");
  for (const saved of [leaf, text(leaf), known.raw, known.raw.toString("base64"), fromWindows]) {
    assert.deepEqual(pki.readCertificates(saved), [expected]);
  }
  assert.deepEqual(pki.readCertificate(`${anchors}${leaf}`), expected);
  assert.deepEqual(pki.readCertificate(sample("bc.p7")).altNames, []);
});

test("a path is validated, and each broken rule is named", () => {
  const check = (options) => pki.verifyCertificate(pki.readCertificate(leaf), { anchors, ...options });
  assert.deepEqual(subjects(check({ subject: "CN=Leaf", names: "DNS:a.example" })), ["CN=Leaf", "CN=Root"]);
  rejects(() => check({ at: new Date(0) }), "not-yet-valid");
  rejects(() => check({ at: new Date("2200-01-01") }), "expired");
  rejects(() => check({ anchors: sample("bc.cer") }), "unknown-issuer");
  rejects(() => check({ anchors: [], intermediates: anchors }), "unknown-issuer");
  rejects(() => check({ subject: "CN=Other" }), "name");
  rejects(() => check({ names: ["DNS:a.example", "DNS:b.example"] }), "name");
  rejects(() => check({ policies: "1.2.3" }), "policy");
  rejects(() => pki.verifyCertificate(anchors, { anchors, purpose: "sign" }), "key-usage");
  const ca = `--key ${path("openssl.p256-key")} --issuer ${path("openssl.root")}`;
  rejects(() => check({ crls: cli(`cert crl ${ca} ${path("openssl.leaf")}`) }), "revoked");
});

test("Bouncy Castle's and OpenSSL's signed data verifies, and only as it was signed", () => {
  const attached = pkcs7.verify(sample("bc.p7"), { anchors: sample("bc.cer") });
  assert.deepEqual(
    [text(attached.content), attached.contentType, subjects(attached.signers)],
    [MESSAGE, "1.2.840.113549.1.7.1", ["CN=<b>国密</b>"]],
  );
  rejects(() => pkcs7.verify(sample("bc.p7"), { anchors }), "unknown-issuer");
  assert.equal(text(pkcs7.verifySignaturesOnly(sample("bc.p7")).content), MESSAGE);
  rejects(() => pkcs7.verifySignaturesOnly(sample("bc.p7"), { signers: leaf }), "signer");

  const detached = text(sample("openssl.p7"));
  assert.equal(text(pkcs7.verify(detached, { anchors, content: MESSAGE }).content), MESSAGE);
  rejects(() => pkcs7.verify(detached, { anchors, content: "other" }), "content");
  refuses(() => pkcs7.verify(detached, { anchors }), "INVALID_ARGUMENT", /detached/);
});

test("OpenSSL verifies signed data, with its time, and opens an envelope", () => {
  const signer = { key: p256.PrivateKey.from(sample("openssl.p256-key")), certificates: leaf, oids: "pkcs" };
  const signed = pkcs7.sign(MESSAGE, { ...signer, detached: true, signingTime: new Date("2031-02-03") });
  const verify = `cms -verify -binary -inform der -CAfile ${path("openssl.root")} -content ${path("message")}`;
  assert.equal(text(openssl(verify, signed)), MESSAGE);
  assert.match(
    text(openssl("cms -cmsout -print -inform der", signed)),
    /eContent: <ABSENT>.*Feb +3 .* 2031/s,
  );

  const envelope = pkcs7.encrypt(MESSAGE, { recipients: sample("openssl.cer"), oids: "pkcs" });
  assert.equal(text(openssl(`smime -decrypt -inform der -inkey ${path("openssl.key")}`, envelope)), MESSAGE);
});

test("SM2 messages and a delivered key cross with the command line", () => {
  const key = sm2.PrivateKey.from(sample("openssl.key"));
  const certificates = sample("openssl.cer");
  const signed = pkcs7.sign(MESSAGE, { key, certificates, id: "alice" });
  assert.equal(text(cli(`pkcs7 verify - --ca ${path("openssl.root")} --id alice`, signed)), MESSAGE);
  assert.throws(() => pkcs7.verify(signed, { anchors }), pki.RejectedError);
  assert.equal(text(pkcs7.verify(signed, { anchors, id: ["bob", "alice"] }).content), MESSAGE);

  const envelope = cli(`pkcs7 encrypt --to ${path("openssl.cer")} ${path("message")}`);
  assert.equal(
    text(pkcs7.decrypt(envelope, { key: sample("openssl.locked"), password: "password" })),
    MESSAGE,
  );
  rejects(() => pkcs7.decrypt(envelope, { key: sample("bc.key") }), "recipient");

  const delivery = cli(`cert wrap-key --key ${path("bc.key")} --to ${path("openssl.cer")}`);
  const delivered = pkcs7.unwrapKey(delivery, { key, certificates: sample("bc.cer") });
  assert.deepEqual(Buffer.from(sm2.PrivateKey.from(delivered).publicKey.toDer()), sample("bc.pub"));
  assert.throws(() => pkcs7.unwrapKey(delivery, { key, certificates }), pki.RejectedError);
});

test("Bouncy Castle's store opens, and OpenSSL reads the store and the request made from it", () => {
  refuses(() => pki.readCredential(sample("bc.pfx"), { password: "wrong" }), "INVALID_PASSWORD");
  const { key, certificates } = pki.readCredential(sample("bc.pfx"), { password: "password" });
  assert.deepEqual(Buffer.from(certificates[0].der), sample("bc.cer"));

  const store = pki.writePkcs12(key, { certificates, newPassword: "other", iterations: 100 });
  const opened = openssl("pkcs12 -passin pass:other -noenc", store);
  assert.deepEqual(openssl("pkey -pubout -outform der", opened), sample("bc.pub"));

  writeFileSync(
    join(cwd, "csr"),
    pki.writeRequest(key, { subject: "C=CN,CN=张三", altNames: "DNS:b.example" }),
  );
  const verify = "req -in csr -verify -vfyopt distid:1234567812345678 -text -nameopt utf8";
  assert.match(text(openssl(verify)), /C=CN, CN=张三.*DNS:b\.example/s);
  assert.match(text(cli("cert check-signature -", readFileSync(join(cwd, "csr")))), /OK/);
});

test("a role chooses between the two keys of a pair", () => {
  const read = (role) => pki.readCredential(sample("openssl.pair"), { role }).certificates[0].pem;
  refuses(() => read(), "INVALID_KEY", /several keys/);
  assert.deepEqual(
    ["sign", "encrypt"].map(read),
    ["openssl.signs", "openssl.encrypts"].map(sample).map(text),
  );
});

test("a store without a MAC is read with a warning", () => {
  const files = `-inkey ${path("openssl.p256-key")} -in ${path("openssl.leaf")}`;
  const store = openssl(`pkcs12 -export -nomac -passout pass:x ${files}`);
  const warnings = [];
  pki.readCredential(store, { password: "x", onWarning: (message) => warnings.push(message) });
  assert.match(warnings.join(), /no MAC/);
});

test("mistakes are named", () => {
  for (const [work, code, message] of [
    [() => pki.verifyCertificate(leaf, { anchors, crl: "" }), "INVALID_ARGUMENT", /unknown option crl/],
    [() => pki.verifyCertificate(leaf, { anchors, at: 5 }), "INVALID_ARGUMENT", /must be a Date/],
    [() => pki.verifyCertificate(leaf, { anchors, at: new Date(NaN) }), "INVALID_ARGUMENT", /must be a Date/],
    [() => pki.verifyCertificate(leaf, { anchors, purpose: "x" }), "INVALID_ARGUMENT", /choose from any/],
    [() => pki.readCertificates([leaf, anchors]), "INVALID_ARGUMENT", /file must be bytes/],
    [() => pki.readCertificates(), "INVALID_ARGUMENT", /file is missing/],
    [() => pki.readCertificates(text(leaf).slice(0, 200)), "INVALID_ENCODING", /truncated/],
    [() => pki.readCertificates(new Uint8Array((16 << 20) + 1)), "TOO_LARGE", /16 MiB/],
    [() => pkcs7.sign("x", { certificates: leaf }), "INVALID_ARGUMENT", /key is missing/],
    [() => pkcs7.sign("x", { key: leaf, certificates: leaf }), "INVALID_KEY", /private key is needed/],
  ]) {
    refuses(work, code, message);
  }
});

test("no damaged byte of a signed message gives other content, or an error of another type", () => {
  const message = sample("bc.p7");
  for (let at = 0; at < message.length; at += 3) {
    const damaged = message.map((byte, i) => (i === at ? byte ^ (1 << (at % 8)) : byte));
    try {
      assert.equal(text(pkcs7.verify(damaged, { anchors: sample("bc.cer") }).content), MESSAGE);
    } catch (error) {
      if (!(error instanceof pki.JadesealError)) throw error;
    }
  }
});
