// The installed package under the real tools of users' projects. The application is in app/.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { launch } from "../scripts/browsers.mjs";
import { INSTALLED, ROOT } from "../test/support.mjs";

const cwd = join(ROOT, "build/js/projects");
const tool = createRequire(join(cwd, "index.js"));
const run = (...args) => execFileSync(process.execPath, args, { cwd, stdio: ["ignore", 2, 2] });

for (const [from, to] of [
  [INSTALLED, "node_modules/jadeseal"],
  [join(ROOT, "bindings/js/projects/app"), "app"],
]) {
  rmSync(join(cwd, to), { recursive: true, force: true });
  cpSync(from, join(cwd, to), { recursive: true });
}
// webpack 4 applies stricter rules to .mjs than to the .js files that applications have.
cpSync(join(cwd, "app/imported.mjs"), join(cwd, "app/imported.js"));

test("webpack 4 builds it with no loader, and the bundle runs in Chromium", async (t) => {
  const browser = await launch("chromium");
  t.after(() => browser.close());
  for (const entry of ["imported.js", "required.cjs"]) {
    const stats = await promisify(tool("webpack"))({
      mode: "production",
      context: cwd,
      entry: `./app/${entry}`,
      output: { path: cwd, filename: "bundle.js" },
      // Its minifier's plugin hashes with MD4, which Node 17 withdrew, so that minifier is called below.
      optimization: { minimize: false },
      performance: false,
    });
    const { errors, warnings, modules } = stats.toJson();
    assert.deepEqual([...errors, ...warnings], []);
    const shims = modules
      .map(({ name }) => name)
      .filter((name) => /node_modules.(buffer|util|crypto-)/.test(name));
    assert.deepEqual(shims, []);
    const { code, error } = tool("terser").minify(readFileSync(join(cwd, "bundle.js"), "utf8"));
    assert.ifError(error);

    const page = await browser.newPage();
    page.on("pageerror", (error) => t.diagnostic(error.message));
    await page.addScriptTag({ content: code });
    assert.deepEqual(await page.evaluate("window.failed"), [], entry);
  }
});

test("Jest runs it in jsdom", () => {
  run(
    "node_modules/jest/bin/jest.js",
    "--runInBand",
    "--testRegex",
    "app/jsdom.test.cjs",
    "--transform",
    "{}",
  );
});

test("TypeScript 4.1 takes the drop-in wherever it took @types/sm-crypto", () => {
  const theirs = readFileSync(join(cwd, "app/typed.ts"), "utf8");
  const entries = ["", "/nist", "/keystore", "/compat", "/pki", "/seal", "/doctor"];
  const others = entries.map((entry, i) => `export * as entry${i} from "jadeseal${entry}";\n`).join("");
  writeFileSync(join(cwd, "app/ours.ts"), theirs.replaceAll('"sm-crypto"', '"jadeseal/sm-crypto"') + others);
  const options = [
    "--strict",
    "--noEmit",
    "--target",
    "es2018",
    "--moduleResolution",
    "node",
    "--types",
    "sm-crypto",
  ];
  run("node_modules/typescript/bin/tsc", ...options, "app/typed.ts", "app/ours.ts");
});
