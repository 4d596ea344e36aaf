// Calls into one of the modules of files/, whose src/host.rs describes its side.

import { asLimited, type Data, type Output } from "../bytes.js";
import { entropy } from "../entropy.js";
import { fail } from "../errors.js";
import { loaders } from "../loading.js";
import { decodeUtf8 } from "../utf8.js";
import { raise } from "./errors.js";

/** `undefined` leaves an argument out. */
export type Arguments = Record<string, Data | Several | undefined>;

/** An argument's values. A plain array is refused, so that none passes for its first member. */
export class Several {
  constructor(readonly values: readonly Data[]) {}
}

export type Call = (name: string, given: Arguments, onWarning?: (message: string) => void) => Output[];

export interface Module {
  call: Call;
  /** Calls that all reach one instance, for work that leaves state in it. */
  pin(): Call;
  init(): Promise<void>;
}

interface Exports {
  memory: { buffer: ArrayBuffer };
  __stack_high: { value: number };
}

/** What the running call was given and has given back. Calls are synchronous, so there is one at most. */
interface Frame {
  exports: Exports;
  inputs: Map<string, Uint8Array[]>;
  selected?: Uint8Array;
  outputs: Output[];
  warnings: string[];
  hasFailed?: boolean;
}

/** Memory cannot shrink, so an instance that outgrows this is replaced. */
const KEPT_MEMORY = 16 << 20;

let frame: Frame | undefined;
const running = (): Frame => frame as Frame;
const range = (start: number, length: number): Output =>
  new Uint8Array(running().exports.memory.buffer, start >>> 0, length >>> 0);

const host = {
  select(name: number, length: number, index: number): number {
    const value = running().inputs.get(decodeUtf8(range(name, length)))?.[index];
    running().selected = value;
    return value ? value.length : -1;
  },
  read_selected(start: number): void {
    const value = running().selected as Uint8Array;
    range(start, value.length).set(value);
  },
  output: (start: number, length: number) => void running().outputs.push(range(start, length).slice()),
  warn: (start: number, length: number) => void running().warnings.push(decodeUtf8(range(start, length))),
  fail: () => void (running().hasFailed = true),
  out_of_memory: () => fail("TOO_LARGE", "out of memory"),
  random(start: number, length: number): number {
    try {
      entropy.fill(range(start, length));
      return 1;
    } catch {
      return 0;
    }
  },
};

/** `copies` collects the bytes that were made from text, which may be a password or a key. */
function encoded(given: Arguments, copies: Uint8Array[]): Frame["inputs"] {
  const inputs: Frame["inputs"] = new Map();
  for (const name of Object.keys(given)) {
    const value = given[name];
    const encode = (each: Data): Uint8Array => {
      const bytes = asLimited(each, name);
      if (typeof each === "string") copies.push(bytes);
      return bytes;
    };
    if (value !== undefined)
      inputs.set(name, value instanceof Several ? value.values.map(encode) : [encode(value)]);
  }
  return inputs;
}

/** `binary` is the module as scripts/spell.mjs spells it. */
export function createModule(binary: string): Module {
  const [instantiate, load] = loaders(binary, { host });
  let current: Call | undefined;
  /** After `init`, instances are made in the background, as the host may allow no other way. */
  let state: "synchronous" | "started" | "loading" = "synchronous";

  const init = (): Promise<void> =>
    load().then((instance) => {
      current = caller(instance.exports);
      state = "started";
    });

  function replace(isBroken: boolean): void {
    if (isBroken || state === "synchronous") current = undefined;
    if (state === "started") {
      state = "loading";
      init().catch(() => (state = "started"));
    }
  }

  function caller(functions: WebAssembly.Exports): Call {
    const exports = functions as unknown as Exports;
    /** An interrupted call keeps its stack and its allocations. */
    let wasInterrupted = false;

    function run(name: string, inputs: Frame["inputs"]): Frame {
      if (wasInterrupted) fail("TOO_LARGE", "another call ran out of memory, and this file's state was lost");
      const own: Frame = (frame = { exports, inputs, outputs: [], warnings: [] });
      wasInterrupted = true;
      try {
        (functions[name] as () => void)();
        wasInterrupted = false;
        return own;
      } finally {
        const { byteLength } = exports.memory.buffer;
        range(0, wasInterrupted ? byteLength : exports.__stack_high.value).fill(0);
        frame = undefined;
        if (current === call && (wasInterrupted || byteLength > KEPT_MEMORY)) replace(wasInterrupted);
      }
    }

    const call: Call = (name, given, onWarning) => {
      const copies: Uint8Array[] = [];
      try {
        const { outputs, warnings, hasFailed } = run(name, encoded(given, copies));
        if (hasFailed) raise(outputs.slice(-3).map(decodeUtf8));
        for (const warning of warnings) onWarning?.(warning);
        return outputs;
      } finally {
        for (const copy of copies) copy.fill(0);
      }
    };
    return call;
  }

  const pin = (): Call => current || (current = caller(instantiate().exports));
  return { call: (name, given, onWarning) => pin()(name, given, onWarning), pin, init };
}
