import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { ROOT } from "../scripts/toolchain.mjs";

export { ROOT };

/** The empty folder in which install.mjs put the packed tarball. */
export const APP = join(ROOT, "build/js/app");
export const INSTALLED = join(APP, "node_modules/jadeseal");
export const installed = createRequire(join(APP, "index.js"));

export const vectors = Object.fromEntries(
  readdirSync(join(ROOT, "vectors"))
    .filter((file) => file.endsWith(".json"))
    .map((file) => [
      file.replace(".json", ""),
      JSON.parse(readFileSync(join(ROOT, "vectors", file), "utf8")),
    ]),
);

/** Bytes that look random and are the same in every run. */
export const seeded = (seed, length) =>
  createHash("shake128", { outputLength: length }).update(String(seed)).digest();

export const refuses = (work, code, message = /./) =>
  assert.throws(work, { name: "JadesealError", code, message });

export const rejects = (work, rule) =>
  assert.throws(work, (error) => {
    const isTyped = error instanceof installed("jadeseal/pki").RejectedError;
    assert.deepEqual([isTyped, error.code, error.rule], [true, "REJECTED", rule], error.message);
    return true;
  });
