import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { build } from "esbuild";

import { ROOT } from "../../scripts/toolchain.mjs";

const FOLDER = join(ROOT, "bindings/js/page/chinese");
const contents = readdirSync(FOLDER).map((name) => `export * from "./${name}";`);
const stdin = { contents: contents.join(""), resolveDir: FOLDER };
const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
const { translated, ...tables } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

/** The strings in a Rust file, with `{}` for each placeholder. */
function stringsIn(path) {
  const code = readFileSync(path, "utf8").replace(/^ *\/\/.*|'\\?"'|(?<= )r"[^"]*"/gm, "");
  return Array.from(code.matchAll(/"((?:[^"\\]|\\.)*)"/gs), ([, text]) =>
    text
      .replace(/\\\n */g, "")
      .replace(/\\(["\\])/g, "$1")
      .replace(/^, |(\{\w+\}){2,}$/g, "")
      .replace(/\{\{|\}\}|\{\w*\}/g, (found) => ({ "{{": "{", "}}": "}" })[found] ?? "{}"),
  );
}

test("every sentence of the doctor's that the page shows has its Chinese", () => {
  const known = Object.values(tables).flatMap(Object.keys);
  const folder = join(ROOT, "crates/pki/src/doctor");
  // The page diagnoses no certificate paths or PKCS#7 messages.
  const files = readdirSync(folder).filter((name) => !["path.rs", "signed_data.rs"].includes(name));
  const strings = files.flatMap((name) => stringsIn(join(folder, name)));
  const sentences = strings.filter(
    (text) => /^[^{`]*( [a-z]+){3}/.test(text) && !text.includes("`jadeseal convert"),
  );
  assert.ok(sentences.length > 50);
  const isCovered = (text) =>
    known.some((key) => key.includes(text)) || !/( [a-z]+){3}/.test(translated(text)[1]);
  assert.deepEqual(
    sentences.filter((text) => !isCovered(text)),
    [],
  );
});

test("the parts of a sentence are translated too, but not a user's own words", () => {
  const chinese = (english) => translated(english)[1];
  assert.equal(chinese("the layout is C1C2C3, with the 04 prefix"), "密文排列为 C1C2C3，带 04 前缀");
  assert.equal(chinese("the signer used the ID private key"), "签名方使用的 ID 是 private key");
  assert.equal(chinese("the signer used the ID {1} $&"), "签名方使用的 ID 是 {1} $&");
  assert.equal(
    chinese(
      "the JSON was signed with no spaces, with its keys in the order key, hex, without sign and signType",
    ),
    "被签名的 JSON：不含空格，键的顺序为 key, hex，不含 sign、signType",
  );
  assert.equal(chinese("a sentence that no table has"), "a sentence that no table has");
});
