// Reading the two key boxes.

import type { Curve, FileOptions } from "../../src/doctor/index.js";
import { decodeUtf8 } from "../../src/utf8.js";
import { attempt, blaming, passwordIn, saved } from "./decode.js";
import type { Given, Outcome } from "./given.js";
import { files } from "./module.js";

export interface Key {
  curve: Curve;
  point: Uint8Array;
  der: Uint8Array;
  isPadded: boolean;
  warnings: string[];
}

/** An empty box has no outcome. */
export interface Pair {
  privateKey?: Outcome<Key>;
  publicKey?: Outcome<Key>;
  /** Whether the private key needs a password. */
  isLocked: boolean;
}

/** What a key's file may leave unsaid. */
export interface Hints extends Pick<FileOptions, "role"> {
  curve: Curve;
}

function read(name: string, given: Given, hints: Hints, password?: Given): Outcome<Key> {
  const warnings: string[] = [];
  const work = (): Key => {
    const inputs = { key: saved(given), ...hints, password: password && passwordIn(password) };
    const [curveName, point, der, padded] = files.call(name, inputs, (warning) => warnings.push(warning));
    return { curve: decodeUtf8(curveName) as Curve, point, der, isPadded: padded?.[0] === 1, warnings };
  };
  return attempt(() => blaming(given, work));
}

export function readPair(
  own: Given | undefined,
  other: Given | undefined,
  password: Given,
  hints: Hints,
): Pair {
  const plain = own && read("read_private_key", own, hints);
  const isLocked = plain?.problem?.code === "INVALID_PASSWORD";
  return {
    privateKey:
      own && isLocked && password.bytes.length ? read("read_private_key", own, hints, password) : plain,
    publicKey: other && read("read_public_key", other, hints),
    isLocked,
  };
}

export const generate = (curve: Curve): string => decodeUtf8(files.call("generate", { curve })[0]);
