"""Writes proved routines as Rust: on plain integers, or on the `Vector` trait of crates/arch."""

from collections import Counter
from collections.abc import Sequence

from tools.fieldgen import pair_rust
from tools.fieldgen.program import Machine, Program, Value
from tools.fieldgen.unsaturated import SETTLED_WEIGHT, Field

# {0}, {1} and {2} are the arguments, {n} the step's number and {ones} that many one bits.
SCALAR = {
    "constant": "{n:#x}_{wide}",
    "input": "{wide}::from({name})",
    "sum": "({0} + {1})",
    "difference": "({0} - {1})",
    "left": "({0} << {n})",
    "right": "({0} >> {n})",
    "mask": "({0} & {ones:#x})",
    "complement": "({0} ^ {ones:#x})",
    "if_set": "(opaque(({0} as u64).wrapping_neg()) as {wide} & {n:#x})",
    "product": "({0} + {1} * {2})",
    "wrapping product": "({0}.wrapping_mul({1}) & {ones:#x})",
}
IFMA = {
    "constant": "V::splat({n:#x})",
    "input": "{name}",
    "sum": "{0}.plus({1})",
    "difference": "{0}.minus({1})",
    "left": "{0}.left({n})",
    "right": "{0}.right({n})",
    "mask": "{0}.and(V::splat({ones:#x}))",
    "unmasked": "{0}",
    "complement": "{0}.xor(V::splat({ones:#x}))",
    "if_set": "V::splat(0).minus({0}).and(V::splat({n:#x}))",
    "product": "{0}.plus_low_product({1}, {2})",
    "high product": "{0}.plus_high_product({1}, {2})",
    "wrapping product": "V::splat(0).plus_low_product({0}, {1})",
}
LANES = IFMA | {
    "product": "{0}.plus_product({1}, {2})",
    "wrapping product": "V::splat(0).plus_product({0}, {1}).and(V::splat({ones:#x}))",
}
# What only the four lanes of one point use.
QUAD_ROUTINES = ("product", "carry", "settle")


def limb_type(machine: Machine) -> str:
    return "V" if machine.is_vector else f"u{machine.word}"


def subtracted_columns(code: Program) -> list[Value]:
    differences = (step for step in code.steps if step.operation == "difference")
    return [step for step in differences if step.arguments[0].operation == "constant"]


def column_by_column(code: Program) -> list[Value]:
    """Each step as late as the carries allow, so that sixteen registers hold nearly all.

    A subtracted product comes first and whole, since they cannot hold the factors of two.
    """
    order: dict[Value, None] = {}

    def visit(step: Value) -> None:
        if step not in order and step.arguments:
            for argument in step.arguments:
                visit(argument)
            order[step] = None

    carries = [step for step in code.steps if step.operation == "right"]
    for step in [*subtracted_columns(code), *carries, *code.outputs]:
        visit(step)
    return list(order)


def most_urgent_first(code: Program) -> list[Value]:
    """Steps by the cycles that must follow them, since a CPU runs the oldest that is ready.

    A product takes twice as long as the rest, and the next routine wants the low limbs first.
    """
    following = dict.fromkeys(code.steps, 0)
    following.update((limb, 3 * i) for i, limb in enumerate(reversed(code.outputs)))
    for step in reversed(code.steps):
        following[step] += 4 if "product" in step.operation else 2 * (step.operation != "unmasked")
        for argument in step.arguments:
            following[argument] = max(following.get(argument, 0), following[step])
    return sorted(code.steps, key=lambda step: -following[step])


def body(code: Program) -> list[str]:
    """Steps used once are written in place, but for IFMA, whose order is tuned."""
    uses = Counter(code.outputs)
    for step in reversed(code.steps):
        if uses[step]:
            uses.update(step.arguments)
    machine = code.machine
    steps = column_by_column(code) if machine.in_lanes else code.steps
    if machine.is_ifma and code.unreduced:
        steps = most_urgent_first(code)
    # Left alone, the compiler spills factors, and makes each column's sum wait for its carry.
    pinned = machine.in_lanes and bool(code.unreduced)
    uses.update([*subtracted_columns(code), *code.unreduced] * pinned)
    named = [step for step in steps if uses[step] > (0 if machine.is_ifma else 1)]
    templates = IFMA if machine.is_ifma else LANES if machine.in_lanes else SCALAR

    def expression(value: Value) -> str:
        ones = 2**value.number - 1 if "{ones" in templates[value.operation] else 0
        wide = f"u{code.machine.accumulator}"
        arguments = map(reference, value.arguments)
        return templates[value.operation].format(
            *arguments, n=value.number, ones=ones, wide=wide, name=value.name
        )

    def reference(value: Value) -> str:
        if pinned and value.name.startswith(("b[", "d[")):
            return f"{value.name}.reread()"
        return value.name if value in named else expression(value)

    cast = "" if machine.is_vector else f" as u{code.machine.word}"
    return [
        *(f"let {step.name} = {expression(step)}{'.pinned()' * pinned};" for step in named),
        "[",
        *(f"    {reference(output)}{cast}," for output in code.outputs),
        "]",
    ]


def functions(field: Field, routines: Sequence[Program], visibility: str = "") -> list[str]:
    machine, lines = field.layout.machine, []
    limbs = f"[{limb_type(machine)}; {field.layout.count}]"
    generics = "<V: Vector>" if machine.is_vector else ""
    for code in routines:
        shared = code.name in ("mul", "square") and not machine.is_vector
        arguments = ", ".join(f"{name}: &{limbs}" for name in code.inputs)
        lines += [
            f"#[inline({'never' if shared else 'always'})]",
            f"{visibility}fn {code.name}{generics}({arguments}) -> {limbs} {{",
            *(f"    {line}" for line in body(code)),
            "}",
        ]
    return lines


def preamble(field: Field) -> list[str]:
    layout = field.layout
    return [
        f"//! Montgomery arithmetic modulo {layout.prime:#x}",
        f"//! on {layout.name} limbs, with R = 2^{layout.radix.bit_length() - 1}.",
        "//!",
        f"//! Largest tight limbs: {', '.join(map(hex, layout.tight))}",
        f"//! Largest loose limbs: {', '.join(map(hex, field.loose))}",
        "//!",
        "//! `add`, `sub` and `three_halves` take tight elements and give loose ones. `mul`,",
        "//! `square` and `tighten` take loose and give tight. `sub_both` takes and gives tight.",
        *["//! The `mul_sub` routines are like `mul`, but `c` is tight."]
        * layout.machine.is_vector,
        "#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]",
        "",
    ]


def standalone(field: Field) -> list[str]:
    """A module of free functions, for use outside crates/arch."""
    is_vector = field.layout.machine.is_vector
    needed = "use super::Vector;" if is_vector else "use core::hint::black_box as opaque;"
    return [*preamble(field), needed, "", *functions(field, field.routines, "pub ")]


def implementation(trait: str, modulus_type: str, items: Sequence[str]) -> list[str]:
    opening = f"impl {trait} for super::moduli::{modulus_type} {{"
    return ["", opening, *(f"    {line}" for line in items), "}"]


def module(field: Field, modulus_type: str) -> list[str]:
    layout, lines = field.layout, preamble(field)
    common = functions(field, [code for code in field.routines if code.name not in QUAD_ROUTINES])
    if not layout.machine.is_vector:
        trait = f"Radix{layout.width}"
        lines += ["use crate::ct::opaque;", f"use crate::field::narrow::{trait};"]
        paired = [line for code in field.routines for line in pair_rust.items(code)]
        return lines + implementation(trait, modulus_type, common + paired)
    for_quads = functions(field, [code for code in field.routines if code.name in QUAD_ROUTINES])
    lines += ["use crate::field::ifma_quad::QuadArithmetic;"] * bool(for_quads)
    lines += ["use crate::field::lane_limbs::LaneArithmetic;", "use crate::field::vector::Vector;"]
    width = f"const WIDTH: usize = {layout.width};"
    lines += implementation(f"LaneArithmetic<{layout.count}>", modulus_type, [width, *common])
    if for_quads:
        weight = f"const SETTLED_WEIGHT: u64 = {SETTLED_WEIGHT};"
        lines += implementation("QuadArithmetic", modulus_type, [weight, *for_quads])
    return lines
