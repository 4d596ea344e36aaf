// Runs each js block of the manual as a module beside the installed tarball.
// A comment `// => text` names a line that the block must print.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { APP, INSTALLED, ROOT } from "./support.mjs";

const cwd = join(APP, "examples");
rmSync(cwd, { recursive: true, force: true });
mkdirSync(cwd, { recursive: true });

const host = join(cwd, "wechat.cjs");
writeFileSync(
  host,
  `globalThis.WXWebAssembly = {
    instantiate: (path, imports) => WebAssembly.instantiate(
      require("fs").readFileSync(${JSON.stringify(join(INSTALLED, "dist/miniprogram/jadeseal.wasm"))}), imports),
  };
  globalThis.wx = {
    getRandomValues: ({ length, success }) =>
      success({ randomValues: crypto.getRandomValues(new Uint8Array(length)).buffer }),
  };`,
);

// The examples of certificates read the files of this test CA.
const [, commands] = /## A test CA\n+```sh\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/pki.md"), "utf8"));
const cli = process.env.JADESEAL ?? join(ROOT, "target/debug/jadeseal");
execFileSync("sh", ["-ec", `jadeseal() { "$0" "$@"; }\n${commands}`, cli], { cwd, stdio: "pipe" });

for (const page of [
  "README.md",
  "README.zh.md",
  "docs/javascript.md",
  "docs/javascript-files.md",
  "docs/from-sm-crypto.md",
  "docs/from-sm-crypto.zh.md",
  "docs/split-keys.md",
]) {
  test(`the examples of ${page}`, () => {
    const blocks = [...readFileSync(join(ROOT, page), "utf8").matchAll(/^ *```js\n(.*?)^ *```/gms)];
    assert.ok(blocks.length, "no example was found");
    for (const [, code] of blocks) {
      writeFileSync(join(cwd, "example.mjs"), code);
      const printed = execFileSync(process.execPath, ["-r", host, "example.mjs"], { cwd, encoding: "utf8" });
      const expected = [...code.matchAll(/\/\/ => (.*)/g)].map(([, line]) => line);
      if (expected.length) assert.deepEqual(printed.trimEnd().split("\n"), expected, code);
    }
  });
}
