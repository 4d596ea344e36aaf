// Makes a module hash every branch that it takes and every address that it touches.

import binaryen from "binaryen";

const TYPES = ["i32", "i64", "v128", "f64"];

const TRACER = `
${[...TYPES, "i32"].map((type, i) => `(global $held${i} (mut ${type}) (${type}.const ${type === "v128" ? "i64x2 0 " : ""}0))`).join("")}
(global $trace (export "trace") (mut i64) (i64.const 0))
(func $note (param i32) (result i32)
  (global.set $trace (i64.rotl
    (i64.mul (i64.add (global.get $trace) (i64.extend_i32_u (local.get 0))) (i64.const 0x9e3779b97f4a7c15))
    (i64.const 29)))
  (global.set $trace (i64.add (global.get $trace) (i64.const 1)))
  (local.get 0))
(func $noteCase (param i32 i32) (result i32)
  (drop (call $note (select (local.get 0) (local.get 1) (i32.lt_u (local.get 0) (local.get 1)))))
  (local.get 0))
(func $note64 (param i64) (result i64)
  (drop (call $note (i32.wrap_i64 (local.get 0))))
  (drop (call $note (i32.wrap_i64 (i64.shr_u (local.get 0) (i64.const 32)))))
  (local.get 0))
(func $noteFloat (param f64) (result f64)
  (f64.reinterpret_i64 (call $note64 (i64.reinterpret_f64 (local.get 0)))))`;

const NOTE = "call $note";
const under = (held, inner) => `global.set $held${held} ${inner} global.get $held${held}`;

/** What goes before an instruction. Engines may turn a `select` into a branch, so those count too. */
function probe(instruction, operands) {
  const [type, operation = ""] = instruction.split(".");
  if (["if", "br_if", "select"].includes(instruction)) return `i32.eqz i32.eqz ${NOTE}`;
  // Every index past the table takes the one default branch.
  if (instruction === "br_table") return `i32.const ${operands.split("$").length - 2} ${NOTE}Case`;
  if (instruction === "call_indirect") return NOTE;
  if (/^(div|rem)|^(load|store).*lane/.test(operation)) return unusual(type, operation);
  if (operation.startsWith("load")) return NOTE;
  if (operation.startsWith("store")) return under(TYPES.indexOf(type), NOTE);
  if (instruction === "memory.copy") return `${NOTE} ${under(0, `${NOTE} ${under(4, NOTE)}`)}`;
  if (instruction === "memory.fill") return `${NOTE} ${under(0, under(4, NOTE))}`;
  return "";
}

/** A lane's address lies under its vector, and a division takes a time that depends on both numbers. */
function unusual(type, operation) {
  if (type === "v128") return under(2, NOTE);
  if (type === "i32") return `${NOTE} ${under(0, NOTE)}`;
  if (type === "i64") return `${NOTE}64 ${under(1, `${NOTE}64`)}`;
  if (type === "f64") return `${NOTE}Float ${under(3, `${NOTE}Float`)}`;
  throw new Error(`${type}.${operation} has no probe`);
}

/** The module with one more export, the global `trace`. */
export function traced(bytes) {
  const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt, SIMD128 } =
    binaryen.Features;
  const features = BulkMemory | BulkMemoryOpt | MutableGlobals | SignExt | SIMD128 | NontrappingFPToInt;
  const original = binaryen.readBinary(bytes);
  original.setFeatures(features);
  const text = original
    .emitStackIR()
    .replace(/^ +([a-z][\w.]*)(.*)/gm, (line, name, rest) => `${probe(name, rest)} ${line}`);
  const module = binaryen.parseText(`${text.slice(0, text.lastIndexOf(")"))}${TRACER})`);
  module.setFeatures(features);
  return module.emitBinary();
}
