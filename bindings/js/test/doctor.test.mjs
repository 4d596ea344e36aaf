import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createPrivateKey, createPublicKey } from "node:crypto";
import { join } from "node:path";
import { test } from "node:test";

import { BINARY, IV, MESSAGE, path, sample, SM4_KEY } from "../page/test/peers/samples.mjs";
import { installed, refuses, ROOT } from "./support.mjs";

const { sm2 } = installed("jadeseal");
const { pkcs7 } = installed("jadeseal/pki");
const doctor = installed("jadeseal/doctor");
const { convert, diagnoseCiphertext, diagnoseSignature, diagnoseSm4, inspect } = doctor;

const outcome = ({ holds, findings }) => (holds ? "holds" : findings.map(({ cause }) => cause).join("; "));
const hex = (bytes) => Buffer.from(bytes).toString("hex");

test("a signature's diagnosis is the command line's", () => {
  const [key, signature] = ["openssl.pub", "openssl.empty-id-sig"];
  const given = { key: sample(key), signature: sample(signature), message: MESSAGE };
  const { holds, summary, findings } = diagnoseSignature(given);
  const [{ smCrypto, bouncyCastle, ...rest }] = findings;
  const cli = process.env.JADESEAL ?? join(ROOT, "target/debug/jadeseal");
  const command = [
    "doctor",
    "verify",
    "--json",
    "--key",
    path(key),
    "--sig",
    path(signature),
    path("message"),
  ];
  assert.throws(
    () => execFileSync(cli, command, { stdio: "pipe" }),
    ({ stdout }) => {
      const finding = { ...rest, sm_crypto: smCrypto, bouncy_castle: bouncyCastle };
      assert.deepEqual({ ok: holds, summary, findings: [finding] }, JSON.parse(stdout));
      return true;
    },
  );
  assert.equal(outcome(diagnoseSignature({ ...given, id: "" })), "holds");
  assert.match(outcome(diagnoseSignature({ ...given, id: "", encoding: "raw" })), /is DER, not raw/);
  refuses(() => diagnoseSignature({ ...given, signature: "00" }), "INVALID_SIGNATURE");
  refuses(() => diagnoseSignature({ ...given, userId: "" }), "INVALID_ARGUMENT", /unknown option userId/);
});

test("ciphertexts are diagnosed, from text or from bytes", () => {
  const given = { key: sm2.PrivateKey.from(sample("bc.key")), ciphertext: sample("bc.ct") };
  assert.equal(outcome(diagnoseCiphertext(given)), "holds");
  assert.match(outcome(diagnoseCiphertext({ ...given, layout: "c1c3c2" })), /layout is C1C2C3/);

  const cbc = { mode: "cbc", key: SM4_KEY, iv: IV, ciphertext: sample("js.cbc").toString() };
  assert.equal(outcome(diagnoseSm4(cbc)), "holds");
  assert.equal(outcome(diagnoseSm4({ ...cbc, padding: "none" })), "the padding is PKCS#7");
  assert.match(outcome(diagnoseSm4({ ...cbc, key: Buffer.from(SM4_KEY) })), /key was used as hex/);
  const gcm = { key: sample("sm4-key"), iv: sample("iv").subarray(0, 12), ciphertext: sample("bc.gcm") };
  assert.equal(outcome(diagnoseSm4({ ...gcm, mode: "gcm", aad: Buffer.from("header") })), "holds");
  assert.match(outcome(diagnoseSm4({ ...gcm, mode: "ccm", aad: "header" })), /mode is GCM.*used as text/);
});

test("certificates, signed data and envelopes are diagnosed", () => {
  const [anchors, leaf] = [sample("openssl.root"), sample("openssl.leaf")];
  assert.equal(outcome(doctor.diagnoseCertificate(leaf, { anchors })), "holds");
  assert.match(outcome(doctor.diagnoseCertificate(leaf, { anchors, at: new Date("2200-01-01") })), /expired/);

  const signed = (options) => outcome(doctor.diagnoseSignedData(sample("openssl.p7"), options));
  assert.equal(signed({ content: MESSAGE }), "holds");
  assert.match(signed({ content: MESSAGE, anchors: sample("bc.cer") }), /CN=Root/);
  assert.match(signed({ content: MESSAGE.replaceAll("\r", ""), anchors }), /signed with CRLF/);

  const envelope = pkcs7.encrypt("x", { recipients: sample("openssl.cer") });
  assert.equal(outcome(doctor.diagnoseEnvelope(envelope, { key: sample("openssl.key") })), "holds");
  assert.match(outcome(doctor.diagnoseEnvelope(envelope, { key: sample("bc.key") })), /for another key/);
});

test("inspect reports inside containers, and keeps secrets unless asked", () => {
  const [{ type, contentBytes, certificates }] = inspect(sample("bc.p7"));
  assert.deepEqual(
    [type, contentBytes, certificates[0].notBefore],
    ["signed data", Buffer.byteLength(MESSAGE), "1970-01-01T00:00:00Z"],
  );
  assert.deepEqual(inspect(sample("bc.pfx")), [{ type: "PKCS#12 store", locked: true }]);
  const number = sample("js.key").toString();
  assert.deepEqual(
    [{}, { showSecrets: true }].map((options) => inspect(number, options)[0].privateKey),
    [undefined, number],
  );
  refuses(() => inspect("hello, world"), "INVALID_ENCODING");
});

test("converted keys, signatures and ciphertexts are read in their new forms", () => {
  const file = sample("openssl.p256-key");
  const options = { to: "pem", newPassword: "口令", iterations: 10 };
  const locked = { key: Buffer.from(convert.privateKey(file, options)), passphrase: "口令" };
  assert.ok(createPrivateKey(locked).equals(createPrivateKey(file)));
  const spki = createPublicKey(file).export({ type: "spki", format: "der" });
  assert.equal(hex(convert.publicKey(file, { to: "der" })), hex(spki));

  const key = sm2.PrivateKey.from(sample("bc.key"));
  const trailed = Buffer.concat([sample("bc.sig"), Buffer.of(0)]);
  refuses(() => convert.signature(trailed, { to: "raw" }), "INVALID_SIGNATURE", /extra bytes/);
  assert.ok(
    key.publicKey.verify(MESSAGE, convert.signature(trailed, { to: "raw", repair: true }), {
      encoding: "raw",
    }),
  );

  refuses(() => convert.ciphertext(sample("bc.ct"), { to: "der" }), "INVALID_ARGUMENT", /without the key/);
  for (const hint of [{ from: "c1c2c3" }, { key }]) {
    const der = convert.ciphertext(sample("bc.ct"), { to: "der", ...hint });
    assert.equal(hex(key.decrypt(der, { layout: "der" })), hex(BINARY));
  }
});
