// Fills dist/ from the TypeScript and the built modules.

import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "esbuild";

import { ROOT } from "./toolchain.mjs";

/** webpack 4 parses nothing later than ES2019, and old WebViews run less. */
const target = "es2015";
const writeJson = (path, value) => writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);

process.chdir(ROOT);
rmSync("dist", { recursive: true, force: true });
execFileSync(
  process.execPath,
  ["node_modules/typescript/bin/tsc", "-p", "bindings/js", "--emitDeclarationOnly"],
  {
    stdio: ["ignore", 2, 2],
  },
);
const declarations = readdirSync("dist/esm", { recursive: true }).filter((path) => path.endsWith(".d.ts"));
for (const path of declarations.map((name) => join("dist/esm", name))) {
  // TypeScript before 4.5 cannot parse `{ type Name }`, and a declaration file does not need it.
  const plain = (statement) => statement.replace(/(?<=[{,] )type /g, "");
  writeFileSync(path, readFileSync(path, "utf8").replace(/^(import|export) \{.*\}/gm, plain));
}
cpSync("dist/esm", "dist/cjs", { recursive: true });

// File by file, so that the entries share their classes.
const entryPoints = declarations.map((path) => join("bindings/js/src", path.replace(/d\.ts$/, "ts")));
await build({ entryPoints, target, format: "esm", outdir: "dist/esm" });
writeJson("dist/esm/package.json", { type: "module", sideEffects: ["./compat.js"] });
await build({ entryPoints, target, format: "cjs", platform: "node", outdir: "dist/cjs" });

// Jest's jsdom hides these globals, so CommonJS takes them from Node. Bundlers get the files as written.
const FROM_NODE = {
  utf8: 'const { TextDecoder, TextEncoder } = require("util");',
  entropy: 'const crypto = require("crypto").webcrypto;',
};
const browser = {};
for (const [name, line] of Object.entries(FROM_NODE)) {
  const code = readFileSync(`dist/cjs/${name}.js`, "utf8");
  writeFileSync(`dist/cjs/${name}.browser.js`, code);
  writeFileSync(`dist/cjs/${name}.js`, `"use strict";\n${line}\n${code}`);
  browser[`./${name}.js`] = `./${name}.browser.js`;
}
writeJson("dist/cjs/package.json", { type: "commonjs", browser });

// Tools that ignore `exports` (webpack 4, Jest before 28, older TypeScript) look for a folder.
for (const [name, entry] of Object.entries(JSON.parse(readFileSync("package.json", "utf8")).exports)) {
  if (name === "." || typeof entry === "string") continue;
  const main = entry.require ?? entry.default;
  const paths = { main, module: entry.import ?? main, types: entry.types ?? main.replace(/js$/, "d.ts") };
  mkdirSync(name, { recursive: true });
  writeJson(
    join(name, "package.json"),
    Object.fromEntries(Object.entries(paths).map(([field, path]) => [field, `.${path}`])),
  );
}

for (const [entry, outfile] of [
  ["dist/esm/index.js", "dist/jadeseal.min.js"],
  ["dist/esm/compat.js", "dist/jadeseal-compat.min.js"],
  ["dist/esm/full.js", "dist/jadeseal-full.min.js"],
]) {
  await build({ entryPoints: [entry], outfile, target, bundle: true, minify: true, globalName: "jadeseal" });
}

const forMiniProgram = {
  name: "mini-program",
  setup(plugin) {
    plugin.onResolve({ filter: /\/utf8\.js$/ }, () => ({ path: join(ROOT, "dist/esm/miniprogram/utf8.js") }));
    plugin.onLoad({ filter: /generated.sm\.js$/ }, () => ({ contents: 'export default ""' }));
  },
};
await build({
  entryPoints: ["dist/esm/miniprogram/index.js"],
  outfile: "dist/miniprogram/index.js",
  bundle: true,
  format: "cjs",
  platform: "node",
  target,
  plugins: [forMiniProgram],
});
writeJson("dist/miniprogram/package.json", { type: "commonjs" });
copyFileSync("build/js/sm.wasm", "dist/miniprogram/jadeseal.wasm");
