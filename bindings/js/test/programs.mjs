// OpenSSL and the command line, run in a folder of their own.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { APP, ROOT } from "./support.mjs";

const cwd = mkdtempSync(join(APP, "files-"));
const run = (program) => (line, input) =>
  execFileSync(program, line.split(" "), { cwd, input, stdio: "pipe" });

export const openssl = run("openssl");
export const cli = run(process.env.JADESEAL ?? join(ROOT, "target/debug/jadeseal"));
export const save = (name, content) => writeFileSync(join(cwd, name), content);
export const load = (name) => readFileSync(join(cwd, name));
