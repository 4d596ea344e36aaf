import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import typescript from "typescript";

import { APP } from "./support.mjs";

const USE = `
import { JadesealError, sm2, sm3, sm4 } from "jadeseal";
import { decryptKey } from "jadeseal/keystore";
import { p256 } from "jadeseal/nist";
import { issueCertificate, issueCrl, timestamp } from "jadeseal/pki";
import { sm2 as dropIn } from "jadeseal/sm-crypto";

export const signature: Uint8Array = sm2.PrivateKey.generate().sign(new sm3.Hash().update("x").digest());
export const key: sm2.PrivateKey | p256.PrivateKey = decryptKey("", "");
export const numbers: number[] = dropIn.doDecrypt("", "", 1, { output: "array" });
export const code = (error: JadesealError): string => error.code;
const ca = { key, issuer: "" };
const certificate = issueCertificate({ ...ca, subjectKey: key.publicKey, profile: "time-stamp" });
const crls = issueCrl({ ...ca, revoke: [{ certificate }, { serial: "01", reason: "superseded" }] });
export const time: Date = timestamp.verify("", { anchors: certificate, crls, content: "" }).time;
// @ts-expect-error An entry names what it revokes.
issueCrl({ ...ca, revoke: { reason: "superseded" } });
// @ts-expect-error CBC needs an IV.
sm4.encrypt(signature, "x", { mode: "cbc" });
// @ts-expect-error Internals have no types.
sm2.PublicKey.from("").call("z");
`;

test("the types check as ESM and as CommonJS, without the DOM's", () => {
  const files = ["use.mts", "use.cts"].map((name) => join(APP, name));
  for (const file of files) writeFileSync(file, USE);
  const program = typescript.createProgram(files, {
    strict: true,
    noEmit: true,
    module: typescript.ModuleKind.NodeNext,
    lib: ["lib.es2022.d.ts"],
    types: [],
    skipDefaultLibCheck: true,
  });
  const describe = ({ file, messageText }) =>
    `${file?.fileName}: ${typescript.flattenDiagnosticMessageText(messageText, "\n")}`;
  assert.deepEqual(typescript.getPreEmitDiagnostics(program).map(describe), []);
});
