// Turns an embedded module into instances, or says why this host cannot.

import type { Output } from "./bytes.js";
import { fail } from "./errors.js";

/** Undoes scripts/spell.mjs. */
function unspell(text: string): Output {
  const numbers: number[] = [];
  for (let i = 0; i < text.length;) {
    const digit = text.charCodeAt(i++) - 35;
    const number = digit < 88 ? digit : 88 * (digit - 87) + text.charCodeAt(i++) - 35;
    numbers.push(numbers.length < 88 ? number : number < 88 ? numbers[number] : number - 88);
  }
  return new Uint8Array(numbers).subarray(88);
}

/** @internal A synchronous and an asynchronous way to get an instance. They compile once between them. */
export function loaders(
  binary: string,
  imports: WebAssembly.Imports,
  advice = "",
): [() => WebAssembly.Instance, () => Promise<WebAssembly.Instance>] {
  let module: WebAssembly.Module | undefined;

  function explain(error: unknown): never {
    const reason =
      typeof WebAssembly === "undefined"
        ? "WebAssembly is missing"
        : !WebAssembly.validate(unspell(binary))
          ? "WebAssembly SIMD is missing"
          : (error as Error).name === "RangeError"
            ? "this browser needs await init() first"
            : "the content security policy needs 'wasm-unsafe-eval'";
    fail("UNSUPPORTED_PLATFORM", `${reason}${advice} (${String(error)})`);
  }

  function compile(): WebAssembly.Module {
    try {
      return (module = new WebAssembly.Module(unspell(binary)));
    } catch (error) {
      explain(error);
    }
  }

  return [
    () => {
      const compiled = module || compile();
      return new WebAssembly.Instance(compiled, imports);
    },
    () =>
      Promise.resolve()
        .then(() => module || WebAssembly.compile(unspell(binary)))
        .then((compiled) => WebAssembly.instantiate((module = compiled), imports), explain),
  ];
}
