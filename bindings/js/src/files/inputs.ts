// What the entries for files take alike.

import type { Data, Output } from "../bytes.js";
import { demand, optionsOf } from "../errors.js";
import { decodeUtf8 } from "../utf8.js";
import { type Arguments, type Call, Several } from "./module.js";

export type Curve = "sm2" | "p256" | "secp256k1";

/** A key from `sm2` or `p256`, or a key's file as bytes, PEM, hex or base64. */
export type Key = { toDer(): Uint8Array } | Data;

export type OneOrMore<T> = T | readonly T[];

export interface FileOptions {
  /** Opens an encrypted key, a PKCS#12 store or a CFCA file. */
  password?: Data;
  /** The curve of a bare number or point, by default `sm2`. */
  curve?: Curve;
  /** Which key or certificate to take, should a file hold both of a pair. */
  role?: "sign" | "encrypt";
  /** Hears of a doubt about a file that was read all the same, such as a store without a MAC. */
  onWarning?: (message: string) => void;
}

export interface Protection {
  /** `aes` (the default) is AES-256 with SHA-256, and `sm4` is SM4 with SM3. */
  cipher?: "aes" | "sm4";
  /** Of PBKDF2, by default 600,000. */
  iterations?: number;
}

export function several<T>(given: OneOrMore<T> | undefined, toData = (each: T) => each as Data): Several {
  const list: readonly T[] = given === undefined ? [] : Array.isArray(given) ? given : [given as T];
  return new Several(list.map(toData));
}

const isKeyObject = (key: Key): key is Exclude<Key, Data> => typeof Object(key).toDer === "function";

export const fileOf = (key: Key): Data => (isKeyObject(key) ? key.toDer() : key);

/** Guards against a misspelt check, which would otherwise be left out in silence. */
export function known<T extends object>(options: T | undefined, ...names: (keyof T)[]): Partial<T> {
  const given = optionsOf(options);
  for (const name of Object.keys(given)) {
    demand(names.indexOf(name as keyof T) >= 0, `unknown option ${name}: choose from ${names.join(", ")}`);
  }
  return given;
}

export const FILE_OPTIONS = ["password", "curve", "role", "onWarning"] as const;

/** Lends a key's file to some work, and wipes it afterwards if it was made here. */
export function withFile<T>(key: Key | undefined, work: (file?: Data) => T): T {
  const file = key === undefined ? key : fileOf(key);
  try {
    return work(file);
  } finally {
    if (file !== key) (file as Uint8Array).fill(0);
  }
}

/** Calls with a key, if there is one, and the options for reading files. */
export function reading(
  call: Call,
  name: string,
  options: FileOptions,
  given: Arguments,
  key?: Key,
): Output[] {
  const { password, curve, role, onWarning } = options;
  return withFile(key, (file) => call(name, { ...given, key: file, password, curve, role }, onWarning));
}

/** The module sees only whether a flag is given. */
export const flag = (isSet: boolean | undefined): string | undefined => (isSet ? "" : undefined);

/** The module reads numbers from text. */
export const figure = (number: number | undefined): string | undefined => number?.toString();

/** @internal The module writes a time as seconds, in text. */
export const dateIn = (text: Output): Date => new Date(1000 * Number(decodeUtf8(text)));

export function seconds(time: Date, what: string): string {
  // A date from another realm fails `instanceof`.
  demand(
    typeof Object(time).getTime === "function" && time.getTime() >= 0,
    `${what} must be a Date since 1970`,
  );
  return String(Math.floor(time.getTime() / 1000));
}
