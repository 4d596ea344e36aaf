// The Java server and the two verifiers, as the tests run them.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const VERIFIERS = [
  ["build/end-to-end/python/bin/python", "examples/end-to-end/verify.py"],
  ["build/end-to-end/verify"],
];

export async function start(state) {
  const options = ["-XX:TieredStopAtLevel=1", "@build/end-to-end/server.args", state];
  const child = spawn("java", options, { stdio: ["ignore", "pipe", "inherit"] });
  const address = (await createInterface(child.stdout)[Symbol.asyncIterator]().next()).value;
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  return [child, address];
}

export const stop = (child) => (child.kill("SIGKILL"), once(child, "exit"));

/** What Python and C each say of a receipt. */
export const verdictsOfPrograms = (keyFile, receiptFile) =>
  VERIFIERS.map(([program, ...options]) => {
    const run = spawnSync(program, [...options, keyFile, receiptFile], { encoding: "utf8" });
    assert.equal(run.status, run.stdout === "verified\n" ? 0 : 1);
    return (run.stdout + run.stderr).trim();
  });
