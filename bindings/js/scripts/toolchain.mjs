// Finds or installs a Rust that targets WebAssembly. As a program, runs cargo on the wasm crate.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = "wasm32-unknown-unknown";
export const TARGET_DIR = join(ROOT, "build/js/target");
/** Room for the frames that frames.mjs lays out. */
export const STACK_SIZE = 32768;

const CONDA = join(ROOT, "build/js/rust");
const FLAGS = [
  // Panics only trap, so their source paths would be dead weight, and the builder's own.
  "-Zlocation-detail=none",
  // As in a build for speed. It removes copies that the later, size-minded inlining leaves.
  "-Zinline-mir=yes",
  "-Clink-arg=--stack-first",
  `-Clink-arg=-zstack-size=${STACK_SIZE}`,
  '--cfg=sha2_backend_soft="compact"',
  '--cfg=aes_backend_soft="compact"',
  '--cfg=getrandom_backend="custom"',
];

const succeeds = (program, ...args) => spawnSync(program, args, { stdio: ["ignore", 2, 2] }).status === 0;

export function searchPath() {
  const library = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
  if (library.status === 0 && existsSync(library.stdout.trim())) return process.env.PATH;
  if (!existsSync(join(CONDA, "lib/rustlib", TARGET))) {
    if (succeeds("rustup", "target", "add", TARGET)) return process.env.PATH;
    const packages = ["rust=1.94.0", `rust-std-${TARGET}=1.94.0`];
    if (!succeeds("micromamba", "create", "-qy", "-p", CONDA, "-c", "conda-forge", ...packages)) {
      throw new Error(`Building needs Rust 1.89 or later with its ${TARGET} target: see rustup.rs`);
    }
  }
  return join(CONDA, "bin") + delimiter + process.env.PATH;
}

/** `flags` are for rustc. */
export function cargo(args, flags = ["-Ctarget-feature=+simd128"]) {
  const env = {
    ...process.env,
    PATH: searchPath(),
    RUSTC_BOOTSTRAP: "1",
    CARGO_BUILD_TARGET: TARGET,
    CARGO_TARGET_DIR: TARGET_DIR,
    CARGO_ENCODED_RUSTFLAGS: [...FLAGS, ...flags].join("\x1f"),
  };
  execFileSync("cargo", args, { cwd: join(ROOT, "bindings/js/wasm"), env, stdio: ["ignore", 2, 2] });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) cargo(process.argv.slice(2));
