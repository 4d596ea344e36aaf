// Writes the workbench as one file, build/js/page.html.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "esbuild";

import { ROOT } from "../scripts/toolchain.mjs";

const source = (name) => join(ROOT, "bindings/js/page", name);

const oneModule = {
  name: "one-module",
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\/module\.js$/ }, ({ importer }) =>
      /src.(pki|doctor)/.test(importer) ? { path: source("worker/module.ts") } : undefined,
    );
  },
};

async function bundle(name, texts = {}) {
  const { outputFiles } = await build({
    entryPoints: [source(name)],
    define: Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, JSON.stringify(text)])),
    plugins: [oneModule],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    external: ["crypto"],
    legalComments: "eof",
  });
  return outputFiles[0].text;
}

const allowed = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const STYLE = await bundle("style.css");
const SCRIPT = await bundle("main.ts", {
  WORKER_SOURCE: await bundle("worker/jobs.ts"),
  BENCHMARK_SOURCE: await bundle("worker/benchmark.ts"),
});
// Workers made from blobs inherit this policy, so they cannot use the network either.
const POLICY = [
  "default-src 'none'",
  "img-src data:",
  "worker-src blob:",
  "form-action 'none'",
  `script-src ${allowed(SCRIPT)} 'wasm-unsafe-eval'`,
  `style-src ${allowed(STYLE)}`,
].join("; ");
const page = readFileSync(source("index.html"), "utf8").replace(
  /%([A-Z]+)%/g,
  (_, name) => ({ SCRIPT, STYLE, POLICY })[name],
);
writeFileSync(join(ROOT, "build/js/page.html"), page);
