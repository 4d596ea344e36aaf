// Builds both WebAssembly modules, and spells each as a string in src/generated.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { shrink } from "./shrink.mjs";
import { spell } from "./spell.mjs";
import { cargo, ROOT, TARGET, TARGET_DIR } from "./toolchain.mjs";

const generated = join(ROOT, "bindings/js/src/generated");
const write = (name, code) =>
  writeFileSync(join(generated, name), `// Written by scripts/build-wasm.mjs.\n${code}\n`);

mkdirSync(generated, { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : ["sm", "nist"]) {
  cargo("build", "--quiet", "--release", "--locked", "--features", name);
  const bytes = shrink(readFileSync(join(TARGET_DIR, TARGET, "release/jadeseal_wasm.wasm")));
  write(`${name}.ts`, `const binary: string = ${JSON.stringify(spell(bytes))};\nexport default binary;`);
  writeFileSync(join(ROOT, `build/js/${name}.wasm`), bytes);
}
