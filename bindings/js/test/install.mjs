// Packs the package and installs the tarball in an empty folder, where the tests use it.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { APP, ROOT } from "./support.mjs";

const npm = (cwd, ...args) => execFileSync("npm", ["--silent", ...args], { cwd, encoding: "utf8" }).trim();

rmSync(APP, { recursive: true, force: true });
mkdirSync(APP, { recursive: true });
writeFileSync(join(APP, "package.json"), '{ "private": true, "type": "module" }\n');

// Some versions of npm run `prepare` despite --ignore-scripts, so a copy without it is packed.
const stage = join(APP, "stage");
const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const stubs = Object.keys(manifest.exports).filter((name) => /^\.\/[\w-]+$/.test(name));
for (const folder of ["dist", ...stubs]) cpSync(join(ROOT, folder), join(stage, folder), { recursive: true });
writeFileSync(join(stage, "package.json"), JSON.stringify(manifest));
const tarball = npm(stage, "pack", "--pack-destination", APP);
rmSync(stage, { recursive: true });
npm(APP, "install", "--offline", "--no-audit", `./${tarball}`);

writeFileSync(
  join(APP, "everything.js"),
  `export * from "jadeseal";
export * as nist from "jadeseal/nist";
export * as keystore from "jadeseal/keystore";
export { default as smCrypto } from "jadeseal/sm-crypto";
`,
);
