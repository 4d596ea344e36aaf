// Runs each js block of the manual as a module beside the installed tarball.
// A comment `// => text` names a line that the block must print.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { APP, INSTALLED, ROOT } from "./support.mjs";

const cwd = join(APP, "examples");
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

for (const page of ["README.md", "docs/javascript.md", "docs/from-sm-crypto.md"]) {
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
