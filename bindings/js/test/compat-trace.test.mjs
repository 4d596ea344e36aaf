// The shipped JavaScript translation, like the modules, must take one path whatever the secrets.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import ts from "typescript";

import { smWork, testTraces } from "./secret-work.mjs";
import { INSTALLED, installed } from "./support.mjs";

/** The expression, if any, that decides where this node goes or what it reads. */
function deciding(node) {
  if (ts.isElementAccessExpression(node)) return node.argumentExpression;
  if (ts.isBinaryExpression(node))
    return /^(&&|\|\|)$/.test(ts.tokenToString(node.operatorToken.kind)) && node.left;
  const tests = [ts.isIfStatement, ts.isSwitchStatement, ts.isWhileStatement, ts.isDoStatement];
  return tests.some((is) => is(node)) ? node.expression : node.condition;
}

/** The code, with each of those passed through `note`, or as a truth value through `noteTest`. */
function traced(code) {
  const insertions = [];
  (function visit(node) {
    const part = deciding(node);
    const isValue = ts.isElementAccessExpression(node) || ts.isSwitchStatement(node);
    if (part) insertions.push([part.pos, isValue ? " note((" : " noteTest(("], [part.end, "))"]);
    ts.forEachChild(node, visit);
  })(ts.createSourceFile("plain.js", code, ts.ScriptTarget.ES2015));
  insertions.sort(([a], [b]) => a - b);
  return (
    insertions.map(([at, text], i) => code.slice(insertions[i - 1]?.[0], at) + text).join("") +
    code.slice(insertions.at(-1)[0])
  );
}

const state = new Int32Array(1);
function note(value) {
  state[0] = Math.imul(((state[0] << 5) | (state[0] >>> 27)) + value + 1, 0x9e3779b1);
  return value;
}
const noteTest = (value) => (note(value ? 1 : 0), value);

function traceOf(work) {
  state[0] = 0;
  work();
  return state[0];
}

function run(code) {
  const module = {};
  new Function("module", "note", "noteTest", traced(code))(module, note, noteTest);
  return module.exports;
}

const path = join(INSTALLED, "dist/cjs/generated/plain.js");
installed.cache[path] = { loaded: true, exports: run(readFileSync(path, "utf8")) };
delete globalThis.WebAssembly;
const compat = installed("jadeseal/compat");

testTraces(smWork(compat), traceOf);

test("each kind of branch, and an address, changes the trace", () => {
  for (const body of [
    "if (x) x++",
    "x ? 1 : 2",
    "x && x++",
    "for (; x; ) x--",
    "switch (x) {}",
    "[5, 6][x]",
  ]) {
    const leak = run(`module.exports = (x) => { ${body} }`);
    assert.notEqual(
      traceOf(() => leak(0)),
      traceOf(() => leak(1)),
      body,
    );
  }
});
