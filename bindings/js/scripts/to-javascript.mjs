// Translates a module without SIMD into JavaScript, with binaryen's wasm2js.

import binaryen from "binaryen";

import { prepared } from "./shrink.mjs";
import { edited, FEATURES } from "./text.mjs";

const low = (name) => `(i32.wrap_i64 (local.get $${name}))`;
const high = (name) => `(i32.wrap_i64 (i64.shr_u (local.get $${name}) (i64.const 32)))`;
const joined = (lowHalf, highHalf) =>
  `(i64.or (i64.extend_i32_u ${lowHalf}) (i64.shl (i64.extend_i32_u ${highHalf}) (i64.const 32)))`;
const bottom = (value) => `(i32.and ${value} (i32.const 0xffff))`;
const top = (value) => `(i32.shr_u ${value} (i32.const 16))`;
const [A, B, SUM] = ["a", "b", "sum"].map((name) => `(local.get $${name})`);

// JavaScript has no 64-bit integers, and wasm2js would branch on each carry. These take their place.
const ARITHMETIC = `
(func $i64.add (param $a i64) (param $b i64) (result i64) (local $sum i32)
  ${joined(
    `(local.tee $sum (i32.add ${low("a")} ${low("b")}))`,
    `(i32.add (i32.add ${high("a")} ${high("b")}) (i32.lt_u ${SUM} ${low("a")}))`,
  )})
(func $i64.mul (param $a i64) (param $b i64) (result i64)
  ${joined(
    `(i32.mul ${low("a")} ${low("b")})`,
    `(i32.add (call $high_product ${low("a")} ${low("b")})
              (i32.add (i32.mul ${low("a")} ${high("b")}) (i32.mul ${high("a")} ${low("b")})))`,
  )})
(func $i32.rotl (param $a i32) (param $b i32) (result i32)
  (i32.or (i32.shl ${A} ${B}) (i32.shr_u ${A} (i32.sub (i32.const 32) ${B}))))
(func $high_product (param $a i32) (param $b i32) (result i32) (local $sum i32)
  (local.set $sum (i32.add (i32.mul ${top(A)} ${bottom(B)}) ${top(`(i32.mul ${bottom(A)} ${bottom(B)})`)}))
  (i32.add (i32.add (i32.mul ${top(A)} ${top(B)}) ${top(SUM)})
           ${top(`(i32.add (i32.mul ${bottom(A)} ${top(B)}) ${bottom(SUM)})`)}))`;

/** Enough for those four. A call would put each 32-bit half on the heap. */
const INLINED_SIZE = 60;

/** The module on 32-bit integers alone. */
function lowered(bytes) {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  const small = prepared(bytes);
  small.optimize();
  const replaced = (text) => text.replace(/\((i64\.add|i64\.mul|i32\.rotl)\b/g, "(call $$$1");
  const module = edited(small.emitText(), replaced, ARITHMETIC);
  // The passes for size take minutes on what follows.
  binaryen.setShrinkLevel(0);
  const usual = binaryen.getAlwaysInlineMaxSize();
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  module.runPasses(["inlining", "simplify-locals", "vacuum"]);
  binaryen.setAlwaysInlineMaxSize(usual);
  module.runPasses(["signext-lowering", "remove-non-js-ops", "flatten", "i64-to-i32-lowering"]);
  module.runPasses(["simplify-locals-nonesting", "precompute-propagate", "vacuum"]);
  module.optimize();
  return module.emitBinary();
}

/** A function that takes the imports and gives a new instance's exports. */
export function toJavaScript(bytes) {
  const module = binaryen.readBinary(lowered(bytes));
  module.setFeatures(FEATURES);
  const replacing = (text, part, replacement) => {
    if (!text.includes(part)) throw new Error(`wasm2js no longer writes ${part}`);
    return text.replace(part, replacement);
  };
  let code = replacing(module.emitAsmjs(), "import * as host from 'host';", "");
  // Growth leaves a copy of the arguments behind.
  code = replacing(code, "newHEAP8.set(HEAP8);", "$& HEAP8.fill(0);");
  [code] = replacing(code, "var retasmFunc", "\0").split("\0");
  return `function translated(imports) {${code}return asmFunc(imports);}`;
}
