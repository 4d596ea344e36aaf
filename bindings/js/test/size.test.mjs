import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { APP, installed } from "./support.mjs";

async function bundle(entries, plugins = []) {
  const contents = entries.map((entry, i) => `export * ${i ? `as e${i}` : ""} from "${entry}";`).join("");
  const options = {
    stdin: { contents, resolveDir: APP },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    plugins,
  };
  return (await build(options)).outputFiles[0].contents;
}

const withoutWasm = {
  name: "without-wasm",
  setup: (plugin) =>
    plugin.onLoad({ filter: /generated.sm\.js$/ }, () => ({ contents: 'export default ""' })),
};

function within(t, size, budget) {
  t.diagnostic(`${size} bytes of ${budget}`);
  assert.ok(size <= budget, `${size} bytes`);
}

test("jadeseal's wasm and minified JavaScript", async (t) => {
  const wasm = statSync(installed.resolve("jadeseal/miniprogram/jadeseal.wasm")).size;
  within(t, wasm + (await bundle(["jadeseal"], [withoutWasm])).length, 50_000);
});

test("jadeseal, bundled and gzipped", async (t) => {
  within(t, gzipSync(await bundle(["jadeseal"]), { level: 9 }).length, 25_000);
});

test("with nist and sm-crypto, bundled and gzipped", async (t) => {
  within(
    t,
    gzipSync(await bundle(["jadeseal", "jadeseal/nist", "jadeseal/sm-crypto"]), { level: 9 }).length,
    50_000,
  );
});
