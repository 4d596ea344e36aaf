// Builds this crate's modules, and spells each as a string. With arguments, runs cargo on the crate instead.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { spell } from "../scripts/spell.mjs";
import { ROOT, searchPath, TARGET, TARGET_DIR } from "../scripts/toolchain.mjs";

function cargo(...args) {
  const env = { ...process.env, PATH: searchPath(), RUSTC_BOOTSTRAP: "1", CARGO_TARGET_DIR: TARGET_DIR };
  // Either would take the place of the flags in .cargo/config.toml.
  delete env.RUSTFLAGS;
  delete env.CARGO_ENCODED_RUSTFLAGS;
  execFileSync("cargo", args, { cwd: join(ROOT, "bindings/js/files"), env, stdio: ["ignore", 2, 2] });
}

function write(name, path) {
  const text = JSON.stringify(spell(readFileSync(join(TARGET_DIR, TARGET, `release/${name}.wasm`))));
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    path,
    `// Written by files/build.mjs.\nconst binary: string = ${text};\nexport default binary;\n`,
  );
}

if (process.argv.length > 2) cargo(...process.argv.slice(2));
else {
  cargo("build", "--quiet", "--release", "--locked");
  for (const name of ["pki", "seal", "doctor", "keystore", "split"])
    write(name, join(ROOT, `bindings/js/src/generated/${name}.ts`));
  write("workbench", join(ROOT, "build/js/workbench.ts"));
}
