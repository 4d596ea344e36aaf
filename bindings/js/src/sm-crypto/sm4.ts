import { concat, type Output, toHex } from "../bytes.js";
import { type CipherOptions, crypt } from "../cipher.js";
import { copy } from "../engine.js";
import { checkChoice, demand, optionsOf } from "../errors.js";
import { engine } from "../sm/engine.js";
import { attempt, fromCiphertext, fromDigits, type Input, toText, withText } from "./convert.js";

export interface Options {
  mode?: "ecb" | "cbc";
  /** Any value but `pkcs#7` and `pkcs#5` means none. */
  padding?: string;
  iv?: Input;
}

/** GCM comes from sm-crypto-v2. Its strings are hex. */
export interface GcmOptions {
  mode: "gcm";
  iv: Input;
  associatedData?: Input;
  /** Required to decrypt. */
  tag?: Input;
  /** Ignored: the tag is always returned. */
  outputTag?: boolean;
}

type AsString = { output?: "string" };
type AsArray = { output: "array" };
type AnyOptions = (Options | GcmOptions) & { output?: string };

/** Of an odd number of digits, sm-crypto pads the last and v2 the first. Only v2 has GCM. */
function checkWholeBytes(value: Input | undefined, what: string, options: AnyOptions): void {
  const isOdd = typeof value === "string" && value.length % 2 && options.mode !== "gcm";
  demand(!isOdd, `${what} is invalid: its hex has an odd number of digits`);
}

function run<T>(
  data: Uint8Array,
  key: Input,
  options: AnyOptions,
  decrypting: 0 | 1,
  read: (result: Output) => T,
): T {
  checkWholeBytes(key, "key", options);
  const keyBytes = attempt(() => fromDigits(key));
  demand(keyBytes?.length === 16, "key is invalid");
  const settings: CipherOptions = {
    mode: checkChoice(optionsOf(options).mode || "ecb", "mode", ["ecb", "cbc", "gcm"]),
  };
  if (settings.mode !== "ecb") {
    checkWholeBytes(options.iv, "iv", options);
    settings.iv = attempt(() => fromDigits(options.iv ?? []));
    demand(
      settings.mode === "gcm" ? settings.iv?.byteLength : settings.iv?.byteLength === 16,
      "iv is invalid",
    );
  }
  if (options.mode === "gcm") {
    settings.aad = fromDigits(options.associatedData ?? []);
    if (decrypting) {
      const tag = fromDigits(options.tag ?? []);
      demand(tag.length === 16, "gcm needs its tag of 16 bytes to decrypt");
      data = concat(data, tag);
    }
  } else {
    const { padding = "pkcs#7" } = options;
    settings.padding = padding === "pkcs#7" || padding === "pkcs#5" ? "pkcs7" : "none";
    // sm-crypto decrypts nothing to nothing.
    if (decrypting && !data.length) return read(concat());
  }
  return crypt(engine, keyBytes, data, settings, decrypting, read);
}

export function encrypt(
  data: Input,
  key: Input,
  options: GcmOptions & AsArray,
): { output: number[]; tag: number[] };
export function encrypt(
  data: Input,
  key: Input,
  options: GcmOptions & AsString,
): { output: string; tag: string };
export function encrypt(data: Input, key: Input, options: Options & AsArray): number[];
export function encrypt(data: Input, key: Input, options?: Options & AsString): string;
export function encrypt(data: Input, key: Input, options: AnyOptions = {}): unknown {
  const write = (bytes: Uint8Array): string | number[] =>
    options.output === "array" ? Array.from(bytes) : toHex(bytes);
  const read = (result: Output): unknown =>
    options.mode === "gcm"
      ? { output: write(result.subarray(0, -16)), tag: write(result.subarray(-16)) }
      : write(result);
  return withText(data, (bytes) => run(bytes, key, options, 0, read));
}

export function decrypt(data: Input, key: Input, options: (Options | GcmOptions) & AsArray): number[];
export function decrypt(data: Input, key: Input, options?: (Options | GcmOptions) & AsString): string;
export function decrypt(data: Input, key: Input, options: AnyOptions = {}): string | number[] {
  checkWholeBytes(data, "data", options);
  const result = run(fromCiphertext(data), key, options, 1, copy);
  return options.output === "array" ? Array.from(result) : toText(result);
}
