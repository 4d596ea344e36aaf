// Usage: node run.mjs SECONDS. Mutates the seeds, and keeps each input that takes V8 through a new block.

import { randomInt } from "node:crypto";
import { Session } from "node:inspector/promises";

const MAX_LENGTH = 2048;
/** Reading the coverage takes longer than a dozen inputs. */
const BATCH = 64;
const EDGES = [0, 1, 2, 3, 4, 6, 0x20, 0x21, 0x30, 0x7f, 0x80, 0x81, 0x82, 0x84, 0xa0, 0xa1, 0xff];
const WORDS = ["-----", "-----BEGIN ", "-----END ", "0x", "\\n", "\r\n", "=", ":", '"', "\ufeff", "\0"];

// Only code that is loaded after this is counted by the block.
const session = new Session();
session.connect();
await session.post("Profiler.enable");
await session.post("Profiler.startPreciseCoverage", { detailed: true, callCount: true });
const { PARSERS, refusing } = await import("./parsers.mjs");
const { SEEDS } = await import("./seeds.mjs");

const pick = (items) => items[randomInt(items.length)];

/** Replaces a short run of the input. Half the changes keep its length, which DER needs to get far. */
function mutated(input, other) {
  const [at, from, run] = [randomInt(input.length + 1), randomInt(other.length + 1), 1 << randomInt(8)];
  const [removed, added] = pick([
    [1, [input[at] ^ (1 << randomInt(8))]],
    [1, [input[at] + pick([-1, 1])]],
    [1, [pick(EDGES)]],
    [run, other.subarray(from, from + run)],
    [run, []],
    [0, other.subarray(from, from + run)],
    [randomInt(2), pick(WORDS)],
    [input.length, other.subarray(from)],
  ]);
  const changed = Buffer.concat([input.subarray(0, at), Buffer.from(added), input.subarray(at + removed)]);
  return randomInt(3) ? changed.subarray(0, MAX_LENGTH) : mutated(changed, other);
}

const seen = new Set();

/** Runs the parser on each input, and tells whether a batch of this size has never covered the same blocks. */
async function explores(name, inputs) {
  for (const input of inputs) {
    try {
      refusing(() => PARSERS[name](input));
    } catch (cause) {
      throw new Error(`${name} fails on ${input.toString("hex")}`, { cause });
    }
  }
  const known = seen.size;
  for (const { url, functions } of (await session.post("Profiler.takePreciseCoverage")).result) {
    const ranges = url.includes("/dist/cjs/") ? functions.flatMap((code) => code.ranges) : [];
    for (const { startOffset, endOffset, count } of ranges) {
      seen.add(`${name} ${url} ${startOffset} ${endOffset} ${count > 0} ${inputs.length}`);
    }
  }
  return seen.size > known;
}

const names = Object.keys(PARSERS);
const corpus = Object.fromEntries(names.map((name) => [name, SEEDS[name].map((seed) => Buffer.from(seed))]));
for (const name of names) for (const seed of corpus[name]) await explores(name, [seed]);

// In CPU time, so that a busy machine searches as far as an idle one.
let runs = 0;
for (; process.cpuUsage().user < 1e6 * Number(process.argv[2]); runs += BATCH) {
  const name = pick(names);
  const batch = Array.from({ length: BATCH }, () => mutated(pick(corpus[name]), pick(corpus[pick(names)])));
  for (const input of (await explores(name, batch)) ? batch : []) {
    if (await explores(name, [input])) corpus[name].push(input);
  }
}
console.log(`no failure in ${runs} inputs, of which ${Object.values(corpus).flat().length} were kept`);
