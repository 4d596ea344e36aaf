// Optimises a module for size.

import binaryen from "binaryen";

import { withFixedFrames } from "./frames.mjs";
import { edited } from "./text.mjs";
import { STACK_SIZE } from "./toolchain.mjs";

// A field element has just been stored limb by limb, and a wider load would wait for those stores.
const LIMBS = Array.from(
  { length: 9 },
  (_, i) => `(i32.store offset=${4 * i} (local.get $to) (i32.load offset=${4 * i} (local.get $from)))`,
);

// Engines leave compiled code to run `memory.copy`, which costs a tenth of a point addition each
// time that a field element moves. Short copies that do not overlap forwards are done in vectors.
const COPY = `
(func $short_copy (param $to i32) (param $from i32) (param $length i32) (local $tail v128) (local $last i32)
  (if (i32.or (i32.gt_u (local.tee $last (i32.sub (local.get $length) (i32.const 16))) (i32.const 256))
              (i32.lt_u (i32.sub (local.get $to) (local.get $from)) (local.get $length)))
    (then (memory.copy (local.get $to) (local.get $from) (local.get $length)) (return)))
  (if (i32.eq (local.get $length) (i32.const 36)) (then ${LIMBS.join("")} (return)))
  (local.set $tail (v128.load (i32.add (local.get $from) (local.get $last))))
  (local.set $last (i32.add (local.get $to) (local.get $last)))
  (loop $next
    (v128.store (local.get $to) (v128.load (local.get $from)))
    (local.set $from (i32.add (local.get $from) (i32.const 16)))
    (br_if $next (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 16))) (local.get $last))))
  (v128.store (local.get $last) (local.get $tail)))`;

/** `memory.fill` leaves compiled code too. The lowest kibibyte is all zeros, so a short one copies from there. */
const SHORT_FILL =
  /^( +)\(memory\.fill(?=\n(?:\1 .*\n)+?\1 \(i32\.const 0\)\n\1 \(i32\.const \d\d\)\n\1\))/gm;

const PANICS = /4core9panicking|4core.*(_fail|_failed)(17h|$)|7raw_vec12handle_error/;

/** `release` zeroes the whole stack after each call, and the allocator whatever is freed. */
const WIPES = /7Zeroize7zeroize|(5wiped|6recode).*4Drop4drop|13drop_in_placeNt\w*3sm33Sm3E/;

/** What those panics would have said. */
const PANIC_TEXTS = [
  "slice index starts at ",
  " but ends at ",
  "index out of bounds: the len is ",
  " but the index is ",
  "range start index ",
  "range end index ",
  " out of range for slice of length ",
  "copy_from_slice: source slice length (",
  ") does not match destination slice length (",
  "capacity overflow",
  "mid > len",
];

/** The optimiser drops runs of zeros from the data. In a format, a text lies between its length and 0xc0. */
function withoutPanicTexts(bytes) {
  const blank = (text) => "\0".repeat(text.length);
  const forms = PANIC_TEXTS.flatMap((text) => [`${String.fromCharCode(text.length)}${text}\xc0`, text]);
  const text = bytes.toString("latin1").replace(/\/rustc\/[\w/]+\.rs/g, blank);
  return Buffer.from(
    forms.reduce((rest, form) => rest.replaceAll(form, blank), text),
    "latin1",
  );
}

const SPLAT = /\(v128\.const i32x4 (0x\w+) \1 \1 \1\)/g;
const WIDE_SPLAT = /\(v128\.const i32x4 (0x\w+) 0x0+ \1 0x0+\)/g;

/** The linker's output without panic messages, and with a stack that `release` wipes. */
export function prepared(bytes) {
  binaryen.setZeroFilledMemory(true);
  binaryen.setLowMemoryUnused(true);
  const linked = binaryen.readBinary(withoutPanicTexts(bytes));
  // Mini-programs on iOS refuse exported globals.
  for (const name of ["__data_end", "__heap_base"]) linked.removeExport(name);
  // Every panic ends in a trap, so none needs to gather its message first.
  for (let i = 0; i < linked.getNumFunctions(); i++) {
    const code = binaryen.Function(linked.getFunctionByIndex(i));
    if (PANICS.test(code.name)) code.body = linked.unreachable();
    else if (WIPES.test(code.name)) code.body = linked.nop();
  }
  linked.runPasses(["remove-unused-module-elements"]);

  const { text, end } = withFixedFrames(linked.emitText());
  if (end > STACK_SIZE) throw new Error(`the frames need a stack of ${end} bytes`);
  const release = `(func (export "release") (call $release) (memory.fill (i32.const 0) (i32.const 0) (i32.const ${end})))`;
  return edited(text, (code) => code.replace(/\(export "release".*/, ""), release);
}

export function shrink(bytes) {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  const module = edited(
    prepared(bytes).emitText(),
    (code) => code.replace(SHORT_FILL, "(memory.copy").replaceAll("(memory.copy", "(call $short_copy"),
    COPY,
  );
  module.optimize();
  for (let round = 0; round < 2; round++) {
    module.runPasses(["flatten", "rereloop"]);
    module.optimize();
  }
  module.optimize();
  module.runPasses(["reorder-functions"]);

  // A vector constant takes 18 bytes, and the optimiser would turn these back into one.
  const final = edited(module.emitText(), (code) =>
    code.replace(SPLAT, "(i32x4.splat (i32.const $1))").replace(WIDE_SPLAT, "(i64x2.splat (i64.const $1))"),
  );
  if (!final.validate()) throw new Error("the optimised module is invalid");
  return final.emitBinary();
}
