// Writes the workbench as one file, build/js/page.html.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "esbuild";

import { ROOT } from "./toolchain.mjs";

const source = (name) => join(ROOT, "bindings/js/page", name);
const options = { bundle: true, minify: true, write: false, external: ["crypto"], legalComments: "eof" };
const bundle = async (name) => (await build({ ...options, entryPoints: [source(name)] })).outputFiles[0].text;
const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const [SCRIPT, STYLE] = [await bundle("main.ts"), await bundle("style.css")];
const POLICY = `default-src 'none'; img-src data:; script-src ${allowed(SCRIPT)} 'wasm-unsafe-eval'; style-src ${allowed(STYLE)}`;
const page = readFileSync(source("index.html"), "utf8").replace(
  /%([A-Z]+)%/g,
  (_, name) => ({ SCRIPT, STYLE, POLICY })[name],
);
writeFileSync(join(ROOT, "build/js/page.html"), page);
