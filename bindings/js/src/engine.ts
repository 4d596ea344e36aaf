// Calls into one WebAssembly module; wasm/src/lib.rs describes its side.

import { limited, type Output } from "./bytes.js";
import { type ErrorCode, fail } from "./errors.js";
import { STACK_SIZE } from "./generated/layout.js";

export type Instantiate = (imports: WebAssembly.Imports) => WebAssembly.Instance;
type Exports = Record<string, (...numbers: number[]) => number> & { memory: WebAssembly.Memory };

/** Memory cannot shrink, so an instance that outgrows this is dropped. */
const KEPT_MEMORY = 4 << 20;

/** As wasm/src/host.rs numbers them. */
const FAILURES: [ErrorCode, string][] = [
  ["TOO_LARGE", "out of memory"],
  ["INVALID_KEY", "the private key is out of range"],
  ["INVALID_KEY", "a point is 65 bytes starting with 04, 64 bytes, or 33 starting with 02 or 03"],
  ["INVALID_KEY", "the point is not on the curve"],
  ["DECRYPTION_FAILED", "the ciphertext was altered or is for another key"],
  ["DECRYPTION_FAILED", "padding is invalid"],
  ["EXCHANGE_FAILED", "the key exchange failed: check both sides' keys, IDs and roles"],
  ["NO_ENTROPY", "no secure random bytes are available"],
];

export const copy = (result: Output): Output => result.slice();

export const entropy = {
  fill(bytes: Output): void {
    crypto.getRandomValues(bytes);
  },
};

/** Undoes `spell` in scripts/build-wasm.mjs. */
function unspell(text: string): Output {
  const numbers: number[] = [];
  for (let i = 0; i < text.length;) {
    const digit = text.charCodeAt(i++) - 35;
    const number = digit < 88 ? digit : 88 * (digit - 87) + text.charCodeAt(i++) - 35;
    numbers.push(numbers.length < 88 ? number : number < 88 ? numbers[number] : number - 88);
  }
  return new Uint8Array(numbers).subarray(88);
}

export function embedded(binary: string): Instantiate {
  let module: WebAssembly.Module | undefined;
  return (imports) => {
    if (typeof WebAssembly === "undefined")
      fail("UNSUPPORTED_PLATFORM", "WebAssembly is missing or disabled");
    if (!module) {
      const code = unspell(binary);
      try {
        module = new WebAssembly.Module(code);
      } catch (error) {
        const reason = !WebAssembly.validate(code)
          ? "this engine lacks WebAssembly SIMD (simd128)"
          : error instanceof RangeError
            ? "this browser compiles WebAssembly synchronously only in a worker"
            : "WebAssembly is forbidden: a content security policy needs 'wasm-unsafe-eval' in script-src";
        fail("UNSUPPORTED_PLATFORM", `${reason} (${String(error)})`);
      }
    }
    return new WebAssembly.Instance(module, imports);
  };
}

export class Engine {
  #exports: Exports | undefined;
  #view: Output | undefined;
  #receive: ((result: Output) => void) | undefined;
  /** Whether the latest call left the instance fit for another. */
  #sound = true;

  readonly imports = {
    host: {
      output: (start: number, length: number): void => {
        this.#receive?.(this.memory().subarray(start, start + length));
      },
      fail: (number: number): never => {
        // Only a failed allocation interrupts the core, whose other allocations then stay behind.
        this.#sound = number > 0;
        fail(...FAILURES[number]);
      },
      random: (start: number, length: number): number => {
        try {
          entropy.fill(this.memory().subarray(start, start + length));
          return 1;
        } catch {
          return 0;
        }
      },
    },
  };

  constructor(public instantiate: Instantiate) {}

  exports(): Exports {
    return (this.#exports ??= this.instantiate(this.imports).exports as Exports);
  }

  memory(): Output {
    // Growth empties the old view.
    return this.#view?.length ? this.#view : (this.#view = new Uint8Array(this.exports().memory.buffer));
  }

  /** Runs an export on these byte strings and numbers, and gives copies of its results. */
  call(name: string, inputs: Uint8Array[], ...numbers: number[]): Output[] {
    return this.callReading(copy, name, inputs, numbers, 0);
  }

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
  ): T[] {
    for (const input of inputs) limited(input, 128);
    const exports = this.exports();
    const outputs: T[] = [];
    this.#receive = (result) => outputs.push(read(result));
    this.#sound = false;
    try {
      inputs.forEach((input, i) => {
        const length = input.length + (inputs[i + 1] ? 0 : added);
        const start = exports.input(length);
        this.memory()
          .fill(added, start + input.length, start + length)
          .set(input, start);
      });
      exports[name](...numbers);
      this.#sound = true;
    } finally {
      exports.release();
      const memory = this.memory().fill(0, 0, STACK_SIZE);
      this.#receive = undefined;
      if (!this.#sound || memory.length > KEPT_MEMORY) this.#exports = this.#view = undefined;
    }
    return outputs;
  }
}
