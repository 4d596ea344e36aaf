// Gives each function's stack frame a fixed address, which is possible as the core never recurses.
// Prologues disappear and addresses become constants, and the stack can no longer overflow.

/** The optimiser takes the lowest kibibyte to be unused. */
const BOTTOM = 1024;

const POINTER = "(global.get $__stack_pointer)";

/** A prologue subtracts a size from the pointer, or from a local that holds it, and may then align it. */
function frameOf(name, code) {
  const [before, after, ...more] = code.split(POINTER);
  if (after === undefined) return { size: 0, alignment: 1 };
  const local = /\(local\.(?:set|tee) \$(\d+)\s+$/.exec(before)?.[1];
  const operand = local ? String.raw`\(i32\.sub\s+\(local\.get \$${local}\)` : "^";
  const rest = String.raw`\s+\(i32\.const (\d+)\)\s+\)(?:\s+\(i32\.const -(\d+)\))?`;
  const match = (local || /\(i32\.sub\s+$/.test(before)) && new RegExp(operand + rest).exec(after);
  if (!match || more.length) throw new Error(`${name} has a prologue of an unknown shape`);
  return { size: Number(match[1]), alignment: Math.max(16, Number(match[2] ?? 0)) };
}

/**
 * Takes and gives a module's text. Each frame lies above those of all that its function may call,
 * and `end` is the address past the highest.
 */
export function withFixedFrames(text) {
  if (text.includes("(call_indirect")) throw new Error("an indirect call hides which frames are live");
  const parts = text.split(/^(?= \(func )/m);
  const nameOf = (code) => /^ \(func (\S+)/.exec(code)?.[1];
  const functions = new Map(parts.slice(1).map((code) => [nameOf(code), code]));
  const tops = new Map();

  function topOf(name, callers = []) {
    if (!functions.has(name)) return BOTTOM;
    if (callers.includes(name)) throw new Error(`${name} is recursive`);
    if (!tops.has(name)) {
      const code = functions.get(name);
      const callees = Array.from(code.matchAll(/\(call ([^\s)]+)/g), ([, callee]) => callee);
      const floor = Math.max(BOTTOM, ...callees.map((callee) => topOf(callee, [...callers, name])));
      const { size, alignment } = frameOf(name, code);
      const roundedUp = (number) => Math.ceil(number / alignment) * alignment;
      tops.set(name, roundedUp(floor) + roundedUp(size));
    }
    return tops.get(name);
  }

  const fixed = parts.map((code) =>
    code
      .replace(POINTER, `(i32.const ${topOf(nameOf(code))})`)
      .replaceAll("(global.set $__stack_pointer", "(drop"),
  );
  return { text: fixed.join(""), end: Math.max(...tops.values()) };
}
