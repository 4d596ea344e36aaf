// Usage: node bench/js/run.mjs node|chromium|firefox [peers|paper|compat|load]...

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { cpus } from "node:os";
import { join } from "node:path";

import { build } from "esbuild";

import { launch } from "../../bindings/js/scripts/browsers.mjs";
import { ROOT } from "../../bindings/js/scripts/toolchain.mjs";

const [host, ...chosen] = process.argv.slice(2);

/** Turns this short escape other programs, and mostly the garbage collector. TURN_MS=20 includes that. */
const MILLISECONDS = Number(process.env.TURN_MS ?? 1);
const TURNS = Math.max(25, Math.round(150 / MILLISECONDS));

/** npm's build of sjcl leaves out its curves and CBC, so they are added from its sources. */
const sjclWithEcc = {
  name: "sjcl-with-ecc",
  setup(plugin) {
    const parts = [
      "sjcl",
      "aes",
      "bitArray",
      "codecString",
      "codecHex",
      "sha256",
      "random",
      "bn",
      "ecc",
      "cbc",
    ];
    const source = (part) => readFileSync(join(ROOT, "node_modules/sjcl/core", `${part}.js`), "utf8");
    plugin.onResolve({ filter: /^sjcl-with-ecc$/ }, ({ path }) => ({ path, namespace: "sjcl" }));
    plugin.onLoad({ filter: /./, namespace: "sjcl" }, () => ({
      contents: `${parts.map(source).join("\n")}
        Object.values(sjcl.beware ?? {}).forEach((enable) => enable());
        module.exports = sjcl;`,
    }));
  },
};

async function bundle(contents) {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    external: ["crypto"],
    plugins: [sjclWithEcc],
    logLevel: "error",
  };
  const stdin = { contents, resolveDir: join(ROOT, "bench/js") };
  return (await build({ ...options, stdin })).outputFiles[0].text;
}

const browser = host === "node" ? undefined : await launch(host);

// Browsers give a fine clock only to an isolated page.
const server = createServer((_, response) => {
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  response.setHeader("Content-Type", "text/html").end("<!doctype html>");
});
await once(server.listen(0, "127.0.0.1"), "listening");

/** Runs a script in a new process or page, and gives what it left in `globalThis.result`. */
async function run(script) {
  if (!browser) {
    const file = join(ROOT, "build/js/bench.cjs");
    writeFileSync(
      file,
      `${script};Promise.resolve(globalThis.result).then((x) => console.log(JSON.stringify(x)))`,
    );
    return JSON.parse(execFileSync(process.execPath, [file]));
  }
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`, { timeout: 0 });
  await page.addScriptTag({ content: script });
  const result = await page.evaluate("globalThis.result");
  await page.close();
  return result;
}

const figure = (number) => Number(number.toPrecision(3)).toLocaleString("en");

async function compare(file, name) {
  const script = await bundle(`
    import { ${name} } from "./${file}";
    import { measure } from "./timer.mjs";
    globalThis.result = (async () => {
      const results = [];
      for (const row of await ${name}()) results.push([{ ...row, contenders: null }, Object.entries(await measure(row, ${TURNS}, ${MILLISECONDS}))]);
      return results;
    })();`);
  console.log("| Work | Unit | Rates, and our ratio to the last |\n|---|---|---|");
  for (const [{ name, unit, target }, rates] of await run(script)) {
    const cell = ([who, rate]) => {
      if (!target || !/jadeseal|drop-in/.test(who)) return `${who} ${figure(rate)}`;
      const ratio = rate / rates.at(-1)[1];
      if (ratio < target && host !== "firefox") console.error(`${name}: ${who} misses ${target}x`);
      return `${who} ${figure(rate)} (${ratio.toFixed(2)}x)`;
    };
    console.log(`| ${name} | ${unit} | ${rates.map(cell).join("; ")} |`);
  }
  console.log();
}

/** From before the library's code is parsed to its first signature. */
async function load() {
  const best = {};
  for (let round = 0; round < 4; round++) {
    for (const name of ["jadeseal/sm-crypto", "sm-crypto-v2"]) {
      const code = await bundle(
        `import { sm2 } from "${name}"; sm2.doSignature("x", "${"12".repeat(32)}", { hash: true });`,
      );
      // The comment defeats the engine's cache of compiled code.
      const source = JSON.stringify(`${code}// ${round}`);
      const time = await run(
        `{ const start = performance.now(); eval(${source}); globalThis.result = performance.now() - start; }`,
      );
      best[name] = Math.min(best[name] ?? Infinity, time);
    }
  }
  console.log(
    `Load and first signature, ms: ${Object.entries(best)
      .map(([name, time]) => `${name} ${figure(time)}`)
      .join("; ")}`,
  );
}

const PARTS = {
  peers: () => compare("rows.mjs", "peerRows"),
  paper: () => compare("paper.mjs", "paperRows"),
  compat: () => compare("compat.mjs", "compatRows"),
  load,
};

try {
  console.log(`${browser ? await browser.version() : `Node ${process.version}`} on ${cpus()[0].model}\n`);
  for (const part of chosen.length ? chosen : Object.keys(PARTS)) await PARTS[part]();
} finally {
  await browser?.close();
  server.close();
}
