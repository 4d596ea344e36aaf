// Calls into one WebAssembly module; wasm/src/lib.rs describes its side.

import { EMPTY, limited, type Output } from "./bytes.js";
import { entropy } from "./entropy.js";
import { type ErrorCode, fail } from "./errors.js";
import { loaders } from "./loading.js";

/** @internal */
export interface Instance {
  exports: object;
}

type Exports = Record<string, (...numbers: number[]) => number> & { memory: { buffer: ArrayBuffer } };

/** @internal */
export interface Engine {
  imports: WebAssembly.Imports;
  /** Makes an instance when a call finds none. */
  instantiate(): Instance;
  /** Makes one without blocking. */
  load(): Promise<Instance>;
  /** Loads an instance now, and its replacements in the background. */
  start(): Promise<void>;
  /** Runs an export on these byte strings and numbers, and gives copies of its results. */
  call(name: string, inputs: Uint8Array[], ...numbers: number[]): Output[];
  /**
   * `read` sees each result where it lies, just before it is wiped.
   * `added` bytes of that value follow the last input, as padding or as room for a tag.
   */
  callReading<T>(
    read: (result: Output) => T,
    name: string,
    inputs: Uint8Array[],
    numbers: number[],
    added: number,
  ): T[];
}

/** Memory cannot shrink, so an instance that outgrows this is replaced. */
const KEPT_MEMORY = 4 << 20;

export const OUT_OF_RANGE = "the private key is out of range";

/** As wasm/src/host.rs numbers them. */
const FAILURES: [ErrorCode, string][] = [
  ["TOO_LARGE", "out of memory"],
  ["INVALID_KEY", OUT_OF_RANGE],
  ["INVALID_KEY", "a point is 65 bytes starting with 04, 64 bytes, or 33 starting with 02 or 03"],
  ["INVALID_KEY", "the point is not on the curve"],
  ["DECRYPTION_FAILED", "the ciphertext was altered or is for another key"],
  ["DECRYPTION_FAILED", "padding is invalid"],
  ["EXCHANGE_FAILED", "the key exchange failed: check both sides' keys, IDs and roles"],
  ["NO_ENTROPY", "no secure random bytes are available"],
];

export const copy = (result: Output): Output => result.slice();

/** @internal `binary` is the module as scripts/spell.mjs spells it. `advice` is for a host that cannot run it. */
export function createEngine(binary: string, advice?: string): Engine {
  // An instance holds nothing of a caller's between calls, so another can take its place at any time.
  let current: Exports | undefined;
  let view = EMPTY;
  let receive: ((result: Output) => void) | undefined;
  /** Whether the latest call left the instance fit for another. */
  let sound: boolean;
  /** Drops the instance or, after `start`, loads the next. It is unset while one is loading. */
  let replace: (() => unknown) | undefined;

  const use = (instance?: Instance): Exports => {
    view = EMPTY;
    return (current = instance?.exports as Exports);
  };
  const exports = (): Exports => current || use(engine.instantiate());
  const memory = (): Output => {
    const { buffer } = exports().memory;
    return view.buffer === buffer ? view : (view = new Uint8Array(buffer));
  };
  const range = (start: number, length: number): Output => memory().subarray(start, start + length);

  const imports = {
    host: {
      output: (start: number, length: number): void => receive?.(range(start, length)),
      fail(number: number): never {
        // Only a failed allocation interrupts the core, whose other allocations then stay behind.
        sound = number > 0;
        fail(...FAILURES[number]);
      },
      random(start: number, length: number): number {
        try {
          entropy.fill(range(start, length));
          return 1;
        } catch {
          return 0;
        }
      },
    },
  };
  const [instantiate, load] = loaders(binary, imports, advice);
  replace = use;

  const engine: Engine = {
    imports,
    instantiate,
    load,
    start: () =>
      engine.load().then((instance) => {
        use(instance);
        const reload = (): void => {
          replace = undefined;
          engine.start().catch(() => (replace = reload));
        };
        replace = reload;
      }),
    call: (name, inputs, ...numbers) => engine.callReading(copy, name, inputs, numbers, 0),
    callReading<T>(
      read: (result: Output) => T,
      name: string,
      inputs: Uint8Array[],
      numbers: number[],
      added: number,
    ) {
      for (const input of inputs) limited(input, 128);
      const module = exports();
      const outputs: T[] = [];
      receive = (result) => outputs.push(read(result));
      sound = false;
      try {
        inputs.forEach((input, i) => {
          const length = input.length + (inputs[i + 1] ? 0 : added);
          const start = module.input(length);
          memory().set(input, start);
          if (added) view.fill(added, start + input.length, start + length);
        });
        module[name](...numbers);
        sound = true;
      } finally {
        module.release();
        receive = undefined;
        if ((memory().length > KEPT_MEMORY || !sound) && replace) replace();
      }
      return outputs;
    },
  };
  return engine;
}
