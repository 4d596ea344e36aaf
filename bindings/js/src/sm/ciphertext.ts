// SM2's ciphertext layouts. The module reads and writes only c1c3c2.

import { concat, type Output } from "../bytes.js";
import { checkChoice, fail, JadesealError } from "../errors.js";
import { encode, encodePair, numberPair, OCTET_STRING, sequence } from "../formats/der.js";
import { checkedPoint } from "../keys.js";
import { engine, SM2 } from "./engine.js";

const LAYOUTS = [
  "c1c3c2",
  "c1c2c3",
  "der",
  "bare-c1c3c2",
  "bare-c1c2c3",
  "compressed-c1c3c2",
  "compressed-c1c2c3",
] as const;

/** C1 starts with 04 unless it is bare or compressed. `der` is GB/T 35276, as OpenSSL writes it. */
export type Layout = (typeof LAYOUTS)[number];

const c1Length = (layout: Layout): number =>
  layout.startsWith("bare") ? 64 : layout.startsWith("com") ? 33 : 65;

export function arrange(plain: Output, layout: Layout): Output {
  const [point, c3, c2] = [plain.subarray(1, 65), plain.subarray(65, 97), plain.subarray(97)];
  if (checkChoice(layout, "layout", LAYOUTS) === "der") {
    return encodePair(point, encode(OCTET_STRING, c3), encode(OCTET_STRING, c2));
  }
  const length = c1Length(layout);
  const c1 =
    length === 33 ? concat([2 + (point[63] & 1)], point.subarray(0, 32)) : plain.subarray(65 - length, 65);
  return layout.endsWith("c2") ? concat(c1, c3, c2) : concat(c1, c2, c3);
}

/** C1, C3 and C2, if the bytes have this layout's shape. */
function split(bytes: Uint8Array, layout: Layout): Uint8Array[] | undefined {
  if (layout === "der") {
    const members = sequence(bytes);
    const [c3, c2, more] = members.slice(2).map(({ tag, body }) => (tag === OCTET_STRING ? body : null));
    const c1 = numberPair(members);
    return c1 && c3?.length === 32 && c2?.length && more === undefined ? [c1, c3, c2] : undefined;
  }
  const length = c1Length(layout);
  const [c1, rest] = [bytes.subarray(0, length), bytes.subarray(length)];
  if (rest.length < 33) return undefined;
  return layout.endsWith("c2") ? [c1, rest] : [c1, rest.subarray(-32), rest.subarray(0, -32)];
}

/** Tries the layout, or each in turn. C3 confirms the right one. */
export function open(state: Uint8Array, bytes: Uint8Array, only?: Layout): Output {
  let mismatch: JadesealError | undefined;
  for (const layout of only === undefined ? LAYOUTS : [checkChoice(only, "layout", LAYOUTS)]) {
    const [c1, ...rest] = split(bytes, layout) ?? [];
    try {
      if (c1) return engine.call("decrypt", [state, concat(checkedPoint(SM2, c1), ...rest)])[0];
    } catch (error) {
      if (!(error instanceof JadesealError)) throw error;
      if (error.code === "DECRYPTION_FAILED") mismatch = error;
      else if (error.code !== "INVALID_KEY") throw error;
    }
  }
  throw (
    mismatch ??
    fail("INVALID_CIPHERTEXT", "the ciphertext is too short, malformed, or its C1 is off the curve")
  );
}
