// Builds both WebAssembly modules, and spells each as a string in src/generated.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { shrink } from "./shrink.mjs";
import { cargo, ROOT, STACK_SIZE, TARGET, TARGET_DIR } from "./toolchain.mjs";

const generated = join(ROOT, "bindings/js/src/generated");
const write = (name, code) =>
  writeFileSync(join(generated, name), `// Written by scripts/build-wasm.mjs.\n${code}\n`);

/**
 * Bytes as printable text that compresses almost as well as they do, which base64 does not: the 88
 * commonest values, then each byte as its place among them, or else as 88 plus its value.
 * A number below 88 takes one character, and a larger one two.
 */
function spell(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const common = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, 88);
  common.sort((a, b) => a - b);
  const places = Array.from(bytes, (byte) => (common.includes(byte) ? common.indexOf(byte) : 88 + byte));
  const digits = [...common, ...places].flatMap((number) =>
    number < 88 ? number : [87 + Math.floor(number / 88), number % 88],
  );
  return digits.map((digit) => String.fromCharCode(35 + digit)).join("");
}

mkdirSync(generated, { recursive: true });
write("layout.ts", `export const STACK_SIZE = ${STACK_SIZE};`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : ["sm", "nist"]) {
  cargo("build", "--quiet", "--release", "--locked", "--features", name);
  const bytes = shrink(readFileSync(join(TARGET_DIR, TARGET, "release/jadeseal_wasm.wasm")));
  write(`${name}.ts`, `const binary: string = ${JSON.stringify(spell(bytes))};\nexport default binary;`);
  writeFileSync(join(ROOT, `build/js/${name}.wasm`), bytes);
}
