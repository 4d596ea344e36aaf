"""Writes proved routines as Rust: plain integers, or the `Vector` trait of crates/arch for IFMA."""

from collections import Counter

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


def limb_type(machine: Machine) -> str:
    return "V" if machine.is_ifma else f"u{machine.word}"


def body(code: Program) -> list[str]:
    """Scalar steps used once are written in place; vector ones keep their order, which is tuned."""
    uses = Counter(code.outputs)
    for step in reversed(code.steps):
        if uses[step]:
            uses.update(step.arguments)
    named = [step for step in code.steps if uses[step] > (0 if code.machine.is_ifma else 1)]
    templates = IFMA if code.machine.is_ifma else SCALAR

    def expression(value: Value) -> str:
        ones = 2**value.number - 1 if "{ones" in templates[value.operation] else 0
        wide = f"u{code.machine.accumulator}"
        arguments = map(reference, value.arguments)
        return templates[value.operation].format(
            *arguments, n=value.number, ones=ones, wide=wide, name=value.name
        )

    def reference(value: Value) -> str:
        return value.name if value in named else expression(value)

    cast = "" if code.machine.is_ifma else f" as u{code.machine.word}"
    return [
        *(f"let {step.name} = {expression(step)};" for step in named),
        "[",
        *(f"    {reference(output)}{cast}," for output in code.outputs),
        "]",
    ]


def functions(field: Field, visibility: str) -> list[str]:
    machine, lines = field.layout.machine, []
    limbs = f"[{limb_type(machine)}; {field.layout.count}]"
    generics = "<V: Vector>" if machine.is_ifma else ""
    for code in field.routines:
        shared = code.name in ("mul", "square") and not machine.is_ifma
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
        "#![allow(unused_parens, clippy::identity_op, clippy::unnecessary_cast)]",
        "",
    ]


def standalone(field: Field) -> list[str]:
    """A module of free functions, for use outside crates/arch."""
    if field.layout.machine.is_ifma:
        return [*preamble(field), "use super::Vector;", "", *functions(field, "pub ")]
    return [*preamble(field), "use core::hint::black_box as opaque;", "", *functions(field, "pub ")]


def module(field: Field, modulus_type: str) -> list[str]:
    trait = f"Radix{field.layout.width}"
    imports = ["use crate::ct::opaque;", f"use crate::field::narrow::{trait};"]
    if field.layout.machine.is_ifma:
        imports = [f"use crate::field::radix52::{trait};", "use crate::field::vector::Vector;"]
    return [
        *preamble(field),
        *imports,
        "",
        f"impl {trait} for super::moduli::{modulus_type} {{",
        *[f"    const SETTLED_WEIGHT: u64 = {SETTLED_WEIGHT};"] * field.layout.machine.is_ifma,
        *(f"    {line}" for line in functions(field, "")),
        "}",
    ]
