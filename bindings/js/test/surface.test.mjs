import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { INSTALLED, installed } from "./support.mjs";
import { lost, parse, SNAPSHOT, surfaceOf } from "./surface.mjs";

const recorded = parse(readFileSync(SNAPSHOT, "utf8"));
const current = surfaceOf(INSTALLED);

test("nothing has disappeared from the public surface", () => {
  assert.deepEqual(lost(recorded, current), []);
});

test("a lost option is noticed", () => {
  const path = "jadeseal.sm2.PrivateKey#sign(1).encoding";
  const narrowed = new Map(current).set(path, new Set(['"der"', "undefined"]));
  assert.deepEqual(lost(recorded, narrowed), [`${path}: "raw"`]);
});

test("every recorded function is there at run time", () => {
  const calls = [...recorded.keys()].flatMap(
    (path) => /^(jadeseal[\w/-]*)\.([\w.#]+)\(\)$/.exec(path)?.[0] ?? [],
  );
  const missing = calls.filter((call) => {
    const [entry, ...names] = call.slice(0, -2).replace("#", ".prototype.").split(".");
    // The members of an interface belong to no export, and the type of a callback is no value.
    const owner = names.slice(0, -1).reduce((value, name) => value?.[name], installed(entry));
    const isOfInterface = /\.[A-Z]/.test(call) && !call.includes("#") && !owner;
    const isCallback = /\.[A-Z][a-z]+\(\)$/.test(call);
    return !isOfInterface && !isCallback && typeof owner?.[names.at(-1)] !== "function";
  });
  assert.ok(calls.length > 50);
  assert.deepEqual(missing, []);
});
