// Fills dist/ from the TypeScript and the built modules.

import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "esbuild";

import { ROOT } from "./toolchain.mjs";

process.chdir(ROOT);
rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "bindings/js"], {
  stdio: ["ignore", 2, 2],
});
writeFileSync("dist/esm/package.json", '{ "type": "module", "sideEffects": false }\n');

// File by file, so that the entries share their classes in CommonJS too.
cpSync("dist/esm", "dist/cjs", { recursive: true, filter: (path) => !path.endsWith(".js") });
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');
const modules = readdirSync("dist/esm", { recursive: true }).filter((path) => path.endsWith(".js"));
const entryPoints = modules.map((path) => join("bindings/js/src", path.replace(/js$/, "ts")));
await build({ entryPoints, format: "cjs", platform: "node", target: "es2022", outdir: "dist/cjs" });

for (const [entry, outfile] of [
  ["dist/esm/index.js", "dist/jadeseal.min.js"],
  ["dist/esm/full.js", "dist/jadeseal-full.min.js"],
]) {
  await build({ entryPoints: [entry], outfile, bundle: true, minify: true, globalName: "jadeseal" });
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
  target: "es2017",
  plugins: [forMiniProgram],
});
writeFileSync("dist/miniprogram/package.json", '{ "type": "commonjs" }\n');
copyFileSync("build/js/sm.wasm", "dist/miniprogram/jadeseal.wasm");
