"""Wraps the ADX routines as Rust inline assembly."""

import re

from tools.fieldgen.adx import Routine, routines
from tools.fieldgen.moduli import Modulus

REGISTER = re.compile(r"\$(\w+)")


def operand(code: Routine, register: str) -> str:
    output = register if f"${register}" in code.result else "_"
    if register in code.pointers:
        overwritten = any(line.split()[1] == f"${register}," for line in code.lines)
        direction, discard = ("inout", " => _") if overwritten else ("in", "")
        return f"{register} = {direction}(reg) {register}.as_ptr(){discard}"
    if f"${register}" in code.values:
        return f"{register} = inout(reg) a[{code.values.index(f'${register}')}] => {output}"
    return f"{register} = out(reg) {output}"


def function(code: Routine) -> list[str]:
    text = "\n".join(code.lines)
    operands = [operand(code, register) for register in sorted(set(REGISTER.findall(text)))]
    if "rdx" in text:
        operands.append('out("rdx") _')
    needs_adx = "mulx" in text
    arguments = "a: &Words, b: &Words" if "b" in code.pointers else "a: &Words"
    result = ", ".join(register[1:] for register in code.result)
    templates = [REGISTER.sub(r"{\1}", line) for line in code.lines]
    return [
        "    #[inline(always)]",
        f"    {'unsafe ' * needs_adx}fn {code.name}({arguments}) -> Words {{",
        f"        let ({result});",
        "        // SAFETY: reads only its arguments and writes only the declared registers.",
        "        unsafe { asm!(",
        *(f'            "{template}",' for template in templates),
        *(f"            {line}," for line in operands),
        f"            options(pure, {'readonly' if code.pointers else 'nomem'}, nostack),",
        "        ) };",
        f"        [{result}]",
        "    }",
    ]


def module(modulus: Modulus) -> list[str]:
    return [
        "//! Montgomery arithmetic with R = 2^256. Arguments and results are below the modulus.",
        "",
        "use core::arch::asm;",
        "",
        "use crate::field::adx::Assembly;",
        "use crate::words::Words;",
        "",
        f"impl Assembly for super::moduli::{modulus.name} {{",
        *(line for code in routines(modulus.value) for line in function(code)),
        "}",
    ]
