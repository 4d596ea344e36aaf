import assert from "node:assert/strict";
import { test } from "node:test";

import { withFixedFrames } from "../scripts/frames.mjs";

const POINTER = "(global.get $__stack_pointer)";
const plain = (size) =>
  `(global.set $__stack_pointer (local.tee $0 (i32.sub ${POINTER} (i32.const ${size}) ) ) )`;
const aligned = (size) =>
  `(local.set $1 ${POINTER} ) (i32.and (i32.sub (local.get $1) (i32.const ${size}) ) (i32.const -64) )`;
const moduleOf = (functions) =>
  `(module\n${Object.entries(functions)
    .map(([name, body]) => ` (func $${name} ${body})\n`)
    .join("")})`;

test("a frame lies above those of everything that it may call", () => {
  const { text, end } = withFixedFrames(
    moduleOf({
      top: `${plain(16)} (call $small) (call $frameless)`,
      frameless: "(call $table) (call $imported)",
      table: `${aligned(128)} (call $small)`,
      small: plain(48),
    }),
  );
  const tops = Array.from(text.matchAll(/i32\.const (\d{4})/g), ([, top]) => Number(top));
  assert.deepEqual(tops, [1088 + 128 + 16, 1088 + 128, 1024 + 48]);
  assert.equal(end, tops[0]);
  assert.doesNotMatch(text, /stack_pointer/);
});

test("code whose frames cannot be placed stops the build", () => {
  for (const [functions, message] of [
    [{ a: "(call $b)", b: "(call $a)" }, /recursive/],
    [{ a: "(call_indirect (type $0))" }, /indirect/],
    [{ a: `(i32.sub ${POINTER} (local.get $0))` }, /unknown shape/],
    [{ a: plain(16) + plain(16) }, /unknown shape/],
  ]) {
    assert.throws(() => withFixedFrames(moduleOf(functions)), message);
  }
});
