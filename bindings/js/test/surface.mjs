// Describes a built package's public surface. As a program, adds whatever is new to surface.txt.
//
// A line is a path and the types found there. `#` leads to an instance's member, `(0)` to an argument
// and `()` to a result. Whatever is optional may be `undefined`.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import ts from "typescript";

import { ROOT } from "../scripts/toolchain.mjs";

export const SNAPSHOT = join(ROOT, "bindings/js/surface.txt");

/** A bar that is not inside brackets. */
const BETWEEN_TYPES = / \| (?![^(<]*[)>])/;

function add(surface, path, ...types) {
  surface.set(path, new Set([...(surface.get(path) ?? []), ...types]));
}

export function parse(text, surface = new Map()) {
  for (const [, path, types] of text.matchAll(/^(.*?): (.*)$/gm))
    add(surface, path, ...types.split(BETWEEN_TYPES));
  return surface;
}

/** What `earlier` has and `later` lacks. */
export const lost = (earlier, later) =>
  [...earlier].flatMap(([path, types]) =>
    [...types].filter((type) => !later.get(path)?.has(type)).map((type) => `${path}: ${type}`),
  );

function describeEntries(program, entries, surface) {
  const checker = program.getTypeChecker();
  /** Where each symbol was first exported. */
  const homes = new Map();
  const isOwn = (symbol) =>
    symbol?.declarations?.some((node) => !program.isSourceFileDefaultLibrary(node.getSourceFile()));
  const isPublic = ({ valueDeclaration: node, name }) =>
    !name.startsWith("#") &&
    name !== "prototype" &&
    !(node && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);

  function describeSignature(path, signature, outer) {
    add(surface, `${path}()`, `given ${signature.minArgumentCount}`);
    signature.parameters.forEach((each, i) =>
      describe(`${path}(${i})`, checker.getTypeOfSymbol(each), outer),
    );
    describe(`${path}()`, signature.getReturnType(), outer);
  }

  function describeMembers(path, type, outer, separator = ".") {
    outer = [...outer, type];
    for (const member of type.getProperties().filter((each) => isOwn(each) && isPublic(each)))
      describe(path + separator + member.name, checker.getTypeOfSymbol(member), outer);
    for (const call of type.getCallSignatures()) describeSignature(path, call, outer);
  }

  function describe(path, type, outer = []) {
    if (type.isUnion()) return type.types.forEach((each) => describe(path, each, outer));
    if (type.symbol?.name === "Promise")
      return describe(`${path} awaited`, checker.getAwaitedType(type), outer);
    const isClass = type.symbol?.flags & ts.SymbolFlags.Class;
    if (isClass || outer.includes(type)) return add(surface, path, type.symbol.name);
    if (type.isIntersection() || isOwn(type.symbol)) return describeMembers(path, type, outer);
    // A view's type says what kind of buffer it has only in later versions of TypeScript.
    const isView = /^(Uint8Array|ArrayBufferView)$/.test(type.symbol?.name);
    add(surface, path, isView ? type.symbol.name : checker.typeToString(type));
  }

  function describeExport(path, exported) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (homes.has(symbol)) return add(surface, path, `the same as ${homes.get(symbol)}`);
    homes.set(symbol, path);
    if (symbol.flags & ts.SymbolFlags.Module) {
      for (const each of checker.getExportsOfModule(symbol)) describeExport(`${path}.${each.name}`, each);
    } else if (symbol.flags & ts.SymbolFlags.Class) {
      const statics = checker.getTypeOfSymbol(symbol);
      describeMembers(path, statics, []);
      describeMembers(path, checker.getDeclaredTypeOfSymbol(symbol), [], "#");
      const declared = statics.getConstructSignatures().filter(({ declaration }) => declaration);
      for (const each of declared.filter(({ declaration }) =>
        isPublic({ name: "", valueDeclaration: declaration }),
      ))
        describeSignature(`${path} constructed`, each, []);
    } else if (symbol.flags & ts.SymbolFlags.Value) {
      describe(path, checker.getTypeOfSymbol(symbol));
    } else {
      describe(path, checker.getDeclaredTypeOfSymbol(symbol));
    }
  }

  for (const [name, file] of entries)
    describeExport(name, checker.getSymbolAtLocation(program.getSourceFile(file)));
}

/** The surface of the package in this folder. */
export function surfaceOf(folder) {
  const surface = new Map();
  const { exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const entries = [];
  for (const [subpath, target] of Object.entries(exports)) {
    const name = `jadeseal${subpath.slice(1)}`;
    add(surface, name, ...(typeof target === "string" ? ["file"] : Object.keys(target)));
    const types = target.types ?? target.require?.replace(/js$/, "d.ts");
    if (types) entries.push([name, join(folder, types)]);
  }
  for (const file of readdirSync(join(folder, "dist")).filter((name) => name.endsWith(".min.js")))
    add(surface, `dist/${file}`, "file");
  entries.push(["dist/jadeseal-full.min.js", join(folder, "dist/cjs/full.d.ts")]);

  const options = { strict: true, lib: ["lib.es2022.d.ts", "lib.dom.d.ts"], types: [] };
  const files = entries.map(([, file]) => file);
  describeEntries(ts.createProgram(files, options), entries, surface);
  return surface;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const merged = parse(readFileSync(SNAPSHOT, "utf8"), surfaceOf(process.argv[2] ?? ROOT));
  const lines = Array.from(merged, ([path, types]) => `${path}: ${[...types].sort().join(" | ")}\n`);
  writeFileSync(SNAPSHOT, lines.sort().join(""));
}
