// Sealed files: data of any size, encrypted to SM2 keys or a password.

import { asBytes, asData, type Bytes, concat, type Data, type Output } from "../bytes.js";
import { demand } from "../errors.js";
import {
  type FileOptions,
  fileOf,
  figure,
  type Key,
  known,
  type OneOrMore,
  reading,
  several,
} from "../files/inputs.js";
import type { Call } from "../files/module.js";
import { hidden, hide } from "../hidden.js";
import { decodeUtf8 } from "../utf8.js";
import { files } from "./module.js";

export { JadesealError } from "../errors.js";
export type { Key };

/** 1 to 256 public keys or certificates; or a password, stretched 600,000 times by default. */
export type SealOptions = { keys: OneOrMore<Key> } | { password: Data; iterations?: number };

/** The file's password; or a private key, and then `password` is that of the key's own file. */
export type UnsealOptions =
  { password: Data } | ({ key: Key } & Pick<FileOptions, "password" | "role" | "onWarning">);

/** Data enters the module in pieces, which keeps its memory small. No header is as long. */
const PIECE = 1 << 18;

interface State {
  call: Call;
  /** Where the module keeps the file. It is unset after an end or a failure. */
  place?: string;
  failure?: unknown;
}

function step(stream: object, name: string, data?: Uint8Array): Output[] {
  const state = hidden<State>(stream);
  const { call, place, failure } = state;
  if (failure) throw failure;
  demand(place, "the file is finished or destroyed");
  state.place = undefined;
  try {
    return call(name, { place, data });
  } catch (error) {
    throw (state.failure = error);
  }
}

/** Joins the parts that `fill` gives, and wipes them, also if it fails midway. */
function gathered(fill: (parts: Output[]) => void): Output {
  const parts: Output[] = [];
  try {
    fill(parts);
    return concat(...parts);
  } finally {
    for (const part of parts) part.fill(0);
  }
}

function feed(stream: object, data: Uint8Array, parts: Output[]): void {
  let at = 0;
  do {
    const [place, ready] = step(stream, "update", data.subarray(at, (at += PIECE)));
    hidden<State>(stream).place = decodeUtf8(place);
    parts.push(ready);
  } while (at < data.length);
}

const whole = (stream: Stream, data: Uint8Array): Output =>
  gathered((parts) => {
    feed(stream, data, parts);
    parts.push(stream.finish());
  });

abstract class Stream {
  /** @internal */
  constructor(start: (call: Call) => Output[]) {
    const call = files.pin();
    hide<State>(this, { call, place: decodeUtf8(start(call)[0]) });
  }

  /** Gives the last bytes. */
  finish(): Output {
    return step(this, "finish")[0];
  }

  /** Wipes the key of a file that will not be finished. */
  destroy(): void {
    if (hidden<State>(this).place) step(this, "abandon");
  }
}

/** One file being sealed. Without what `finish` gives, it does not open. */
export class Sealer extends Stream {
  constructor(options: SealOptions) {
    type Either = { keys: OneOrMore<Key>; password: Data; iterations: number };
    const { keys, password, iterations } = known(options as Either, "keys", "password", "iterations");
    demand((keys === undefined) !== (password === undefined), "give either keys or a password");
    demand(keys === undefined || iterations === undefined, "iterations apply only to a password");
    super((call) =>
      call("start_sealing", { keys: several(keys, fileOf), password, iterations: figure(iterations) }),
    );
  }

  /** Takes the next plaintext, and gives what is ready. */
  update(data: Data): Output {
    return gathered((parts) => feed(this, asData(data, "the data"), parts));
  }
}

/** One file being opened. Each piece is authentic, but the file is whole only if `finish` succeeds. */
export class Unsealer extends Stream {
  constructor(options: UnsealOptions) {
    const all = known(options as FileOptions & { key: Key }, "key", "password", "role", "onWarning");
    demand(all.key !== undefined || all.password !== undefined, "give a key or a password");
    super((call) => reading(call, "start_unsealing", all, {}, all.key));
  }

  /** Takes the file's next bytes, and gives the plaintext of each chunk that they complete. */
  update(sealed: Bytes): Output {
    return gathered((parts) => feed(this, asBytes(sealed, "the sealed file"), parts));
  }
}

export function seal(data: Data, options: SealOptions): Output {
  const bytes = asData(data, "the data");
  return whole(new Sealer(options), bytes);
}

/** Gives the plaintext only if the whole file is authentic. */
export function unseal(sealed: Bytes, options: UnsealOptions): Output {
  const bytes = asBytes(sealed, "the sealed file");
  return whole(new Unsealer(options), bytes);
}

/** Whether a password, and not a key, opens the file that starts so. Its first 64 KiB are enough. */
export const needsPassword = (start: Bytes): boolean =>
  files.call("needs_password", { start: asBytes(start, "the sealed file").subarray(0, PIECE) })[0][0] === 1;

/** Compiles this entry's module without blocking. Every other call stays synchronous. */
export const init = (): Promise<void> => files.init();
