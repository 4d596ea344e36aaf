// Installs the last commit by its git URL in an empty folder, which builds it from nothing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { ROOT, vectors } from "./support.mjs";
import { checkVectors, setRandom } from "./vectors.mjs";

const cwd = mkdtempSync(join(tmpdir(), "jadeseal-"));
try {
  writeFileSync(join(cwd, "package.json"), '{ "private": true }\n');
  execFileSync("npm", ["install", "--no-audit", `git+${pathToFileURL(ROOT)}`], { cwd, stdio: "inherit" });
  const load = createRequire(join(cwd, "index.js"));
  const count = checkVectors({ ...load("jadeseal"), nist: load("jadeseal/nist") }, vectors, setRandom);
  assert.ok(count > 1000);
  console.log(`installed from git, and passed ${count} checks`);
} finally {
  rmSync(cwd, { recursive: true });
}
