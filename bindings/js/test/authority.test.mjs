// The CA and the time stamps of `jadeseal/pki`, against OpenSSL and the command line.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cli, load, openssl, save } from "./programs.mjs";
import { installed, refuses, rejects } from "./support.mjs";

const { sm2 } = installed("jadeseal");
const pki = installed("jadeseal/pki");
const { issueCertificate, issueCrl, pkcs7, timestamp, verifyCertificate } = pki;

const DAY = 86_400_000;
const [key, userKey] = [sm2.PrivateKey.generate(), sm2.PrivateKey.generate()];
// The empty ID is the one with which OpenSSL 3.0 checks every link.
const root = pki.selfSign({ key, subject: "C=CN,CN=根", profile: "ca", pathLength: 1, days: 400, id: "" });
const ca = { key, issuer: root, id: "" };
const trust = { anchors: root, id: "" };
const issue = (options) =>
  issueCertificate({ ...ca, subject: "CN=User", subjectKey: userKey.publicKey, ...options });
const shown = (kind, { pem }) => openssl(`${kind} -noout -text -nameopt utf8`, pem).toString();
save("root.pem", root.pem);
save("ca.key", key.toPem());
save("user.key", userKey.toPem());

test("OpenSSL's request gets a certificate with every extension, which OpenSSL validates", () => {
  save(
    "req.cnf",
    "[req]\nprompt=no\ndistinguished_name=n\nattributes=a\n[n]\nCN=pay\n[a]\nchallengePassword=4711",
  );
  const saved = openssl("req -new -config req.cnf -key user.key -addext subjectAltName=DNS:pay.example");
  const request = pki.readRequest(saved);
  assert.deepEqual(
    [request.pem, request.subject, request.altNames, request.publicKey, request.challenge],
    [saved.toString(), "CN=pay", ["DNS:pay.example"], userKey.publicKey.toDer(), "4711"],
  );

  const order = {
    ...ca,
    request,
    profile: "tls-server",
    extendedUsages: ["codeSigning", "2.999.7"],
    crlUrls: "http://ca.example/crl",
    issuerUrls: "http://ca.example/ca",
    ocspUrls: "http://ca.example/ocsp",
    days: 10,
  };
  rejects(() => issueCertificate({ ...order, challenge: "4712" }), "content");
  rejects(
    () => issueCertificate({ ...order, request: request.der.with(-1, request.der.at(-1) ^ 1) }),
    "signature",
  );
  const issued = issueCertificate({ ...order, challenge: "4711" });
  assert.equal(issued.notAfter - issued.notBefore, 10 * DAY);
  for (const expected of [
    /Issuer: C=CN, CN=根/,
    /Server Authentication, Code Signing, 2\.999\.7/,
    /Distribution Points:\s+Full Name:\s+URI:http:\/\/ca.example\/crl/,
    /CA Issuers - URI:http:\/\/ca.example\/ca/,
    /OCSP - URI:http:\/\/ca.example\/ocsp/,
  ]) {
    assert.match(shown("x509", issued), expected);
  }
  assert.match(shown("x509", root), /CA:TRUE, pathlen:1/);
  const verify = "verify -CAfile root.pem -purpose sslserver -verify_hostname pay.example";
  assert.match(openssl(verify, issued.pem).toString(), /OK/);
});

test("OpenSSL reads a request's challenge password, and the command line insists on it", () => {
  const request = pki.writeRequest(userKey, { subject: "CN=User", challenge: "口令", id: "" });
  assert.match(shown("req", { pem: request }), /challengePassword\s*:口令/);
  assert.equal(pki.readRequest(pki.writeRequest(userKey, { subject: "CN=User" })).challenge, undefined);
  save("user.csr", request);
  const line =
    "cert issue --key ca.key --issuer root.pem --request user.csr --id= --challenge-file challenge";
  save("challenge", "other");
  assert.throws(() => cli(line), { status: 1 });
  save("challenge", "口令");
  assert.equal(verifyCertificate(cli(line), trust)[0].subject, "CN=User");
});

test("each profile has the usages that the command line gives it", () => {
  const usages = (pem) =>
    openssl("x509 -noout -ext keyUsage,extendedKeyUsage,basicConstraints", pem).toString();
  const tlcp = ["server-sign", "server-encrypt", "client-sign", "client-encrypt"].map((end) => `tlcp-${end}`);
  const line = "cert issue --key ca.key --issuer root.pem --subject CN=a --subject-key user.key --san DNS:a";
  for (const profile of ["ca", "sign", "encrypt", "tls-server", "tls-client", "time-stamp", ...tlcp]) {
    const ours = issue({ profile, altNames: "DNS:a" });
    assert.equal(usages(ours.pem), usages(cli(`${line} --profile ${profile}`)), profile);
  }
});

test("a certificate that outlives its CA comes with a warning", () => {
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  issue({ days: 399, onWarning });
  assert.deepEqual(warnings, []);
  const start = new Date("2090-01-02T03:04:05Z");
  assert.deepEqual(issue({ start, onWarning }).notBefore, start);
  assert.match(warnings.join(), /outlives/);
});

test("a CRL revokes by certificate and by serial number, keeps earlier entries and ends a hold", () => {
  const [lost, held] = [issue(), issue()];
  const entries = ({ revoked }) => Object.fromEntries(revoked.map(({ serial, reason }) => [serial, reason]));
  const revoke = [
    { certificate: lost, reason: "keyCompromise" },
    { serial: "0A:0B" },
    { serial: held.serial, reason: "certificateHold" },
  ];
  const first = issueCrl({ ...ca, revoke, days: 7 });
  const lasting = { [lost.serial]: "keyCompromise", "0a0b": undefined };
  assert.deepEqual(entries(first), { ...lasting, [held.serial]: "certificateHold" });
  assert.deepEqual([first.issuer, first.nextUpdate - first.thisUpdate], [root.subject, 7 * DAY]);
  assert.match(shown("crl", first), /Key Compromise/);
  rejects(() => verifyCertificate(held, { ...trust, crls: first }), "revoked");

  const second = issueCrl({ ...ca, previous: first, revoke: { certificate: held, reason: "removeFromCRL" } });
  assert.deepEqual(entries(second), lasting);
  save("second.crl", second.pem);
  const verify = ({ pem }) => openssl("verify -CAfile root.pem -crl_check -CRLfile second.crl", pem);
  assert.match(verify(held).toString(), /OK/);
  assert.throws(() => verify(lost), /certificate revoked/);

  const third = cli(
    "cert crl --key ca.key --issuer root.pem --id= --previous second.crl --serial 7 --reason superseded",
  );
  assert.deepEqual(pki.readCrls(second.pem + third).map(entries), [
    lasting,
    { ...lasting, "07": "superseded" },
  ]);
});

test("the command line opens a delivered key, and a store with both keys of a pair", () => {
  const secondKey = sm2.PrivateKey.generate();
  const certificates = [issue(), issue({ profile: "encrypt", subjectKey: secondKey.publicKey })];
  save("delivery", pkcs7.wrapKey(secondKey, { to: certificates[0] }));
  assert.equal(cli("cert unwrap-key delivery --key user.key").toString(), secondKey.toPem());

  const store = pki.writePkcs12(userKey, { secondKey, certificates, newPassword: "x", iterations: 9 });
  const opened = openssl("pkcs12 -passin pass:x -noenc -nocerts", store).toString();
  assert.ok([userKey, secondKey].every((each) => opened.includes(each.toPem())));
  assert.deepEqual(pki.readCredential(store, { password: "x", role: "encrypt" }).key, secondKey.toDer());
});

test("a stamp by OpenSSL holds only for its content, its request and its authority", () => {
  // OpenSSL stamps only by ECDSA.
  save("tsa.key", openssl("genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256"));
  const authority = issue({ profile: "time-stamp", subjectKey: openssl("pkey -pubout -in tsa.key") });
  save("tsa.pem", authority.pem);
  save(
    "tsa.cnf",
    "[tsa]\nserial=serial\nsigner_digest=sha256\ndefault_policy=2.999.1\nother_policies=2.999.2\ndigests=sm3,sha256",
  );
  save("serial", "1233\n");
  const reply = "ts -reply -config tsa.cnf -section tsa -inkey tsa.key -signer tsa.pem -queryfile query";
  const content = "付款 100";
  save("content", content);

  for (const [options, form, named, serial, policy] of [
    [undefined, "", /sm3/, "1234", "2.999.1"],
    [{ hash: "sha256", policy: "2.999.2" }, " -token_out", /sha256/, "1235", "2.999.2"],
  ]) {
    const request = timestamp.request(content, options);
    save("query", request);
    assert.match(openssl("ts -query -in query -text").toString(), named);
    openssl(`${reply}${form} -out stamp`);
    const verify = (given) => timestamp.verify(load("stamp"), { ...trust, ...given });

    const line = "timestamp verify stamp --ca root.pem --id= --content content --request query";
    const expected = { time: new Date(cli(line).toString().trim()), authority, serial, policy };
    for (const given of [{ content }, { request }, { content, request, signers: authority }]) {
      assert.deepEqual(verify(given), expected);
    }
    rejects(() => verify({ content: "" }), "content");
    rejects(() => verify({ request: timestamp.request(content, options) }), "content");
    rejects(() => verify({ content, anchors: issue() }), "unknown-issuer");
    rejects(() => verify({ content, signers: root }), "signer");
    rejects(
      () => verify({ content, crls: issueCrl({ ...ca, revoke: { certificate: authority } }) }),
      "revoked",
    );
    refuses(() => verify({}), "INVALID_ARGUMENT", /content or its request/);
  }
});

test("mistakes are named", () => {
  const revoking = (revoke) => () => issueCrl({ ...ca, revoke });
  for (const [work, code, message] of [
    [() => issue({ issuer: undefined }), "INVALID_ARGUMENT", /issuer is missing/],
    [() => issue({ crlUrl: "http://a" }), "INVALID_ARGUMENT", /unknown option crlUrl/],
    [() => issue({ profile: "server" }), "INVALID_ARGUMENT", /choose from ca/],
    [() => issue({ days: 0 }), "INVALID_ARGUMENT", /at least one day/],
    [() => issue({ days: 1.5 }), "INVALID_ARGUMENT", /days: invalid digit/],
    [() => issue({ extendedUsages: "web" }), "INVALID_ARGUMENT", /extendedUsages: .*serverAuth/],
    [() => issue({ subjectKey: undefined }), "INVALID_ARGUMENT", /no key to certify/],
    [() => issue({ subjectKey: userKey }), "INVALID_KEY", /public key/],
    [() => issue({ key: userKey }), "INVALID_ARGUMENT", /for another key/],
    [revoking({ serial: "xyz" }), "INVALID_ARGUMENT", /hex/],
    [revoking({ serial: "1", reason: "lost" }), "INVALID_ARGUMENT", /reason: .*keyCompromise/],
    [revoking({ reason: "superseded" }), "INVALID_ARGUMENT", /either a certificate or a serial/],
    [revoking(root.pem), "INVALID_ARGUMENT", /either a certificate or a serial/],
    [revoking(root), "INVALID_ARGUMENT", /unknown option der: choose from certificate/],
    [() => timestamp.request("", { hash: "sha1" }), "INVALID_ARGUMENT", /choose from sm3/],
    [() => timestamp.verify(root.der, { ...trust, content: "" }), "INVALID_ENCODING", /time-stamp response/],
  ]) {
    refuses(work, code, message);
  }
});
