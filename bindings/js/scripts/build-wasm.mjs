// Fills src/generated: both WebAssembly modules as strings, and the first again as JavaScript.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { transform } from "esbuild";

import { shrink } from "./shrink.mjs";
import { spell } from "./spell.mjs";
import { toJavaScript } from "./to-javascript.mjs";
import { cargo, ROOT, TARGET, TARGET_DIR } from "./toolchain.mjs";

const generated = join(ROOT, "bindings/js/src/generated");
const write = (name, code) =>
  writeFileSync(join(generated, name), `// Written by scripts/build-wasm.mjs.\n${code}\n`);

function compile(feature, options = [], flags = undefined) {
  cargo(["build", "--quiet", "--release", "--locked", "--features", feature, ...options], flags);
  return readFileSync(join(TARGET_DIR, TARGET, "release/jadeseal_wasm.wasm"));
}

function embed(name) {
  const bytes = shrink(compile(name));
  write(`${name}.ts`, `const binary: string = ${JSON.stringify(spell(bytes))};\nexport default binary;`);
  writeFileSync(join(ROOT, `build/js/${name}.wasm`), bytes);
}

async function translate() {
  // Without SIMD, SM4 is bit-sliced, and its short loops must be unrolled.
  const bytes = compile("sm", ["--config", "profile.release.package.jadeseal-arch.opt-level=2"], []);
  const { code } = await transform(toJavaScript(bytes), { minify: true });
  write("plain.ts", `// @ts-nocheck\n${code}export default translated as (imports: object) => object;`);
}

mkdirSync(generated, { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : ["sm", "plain", "nist"]) {
  if (name === "plain") await translate();
  else embed(name);
}
