// Modules as text, which is the simplest form to edit.

import binaryen from "binaryen";

const { SIMD128, BulkMemory, BulkMemoryOpt, SignExt, MutableGlobals } = binaryen.Features;
export const FEATURES = SIMD128 | BulkMemory | BulkMemoryOpt | SignExt | MutableGlobals;

/** The module that the edited text spells, with `more` as its last fields. */
export function edited(text, edit, more = "") {
  const changed = edit(text);
  const module = binaryen.parseText(`${changed.slice(0, changed.lastIndexOf(")"))}${more})`);
  module.setFeatures(FEATURES);
  return module;
}
