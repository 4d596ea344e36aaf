"""The Rust around a 4x64 routine, for either architecture."""

import re
from collections.abc import Iterable, Sequence

from tools.fieldgen.moduli import Modulus

REGISTER = re.compile(r"\$(\w+)")


def assembly_function(
    name: str, arity: int, lines: Sequence[str], operands: Sequence[str], result: Sequence[str]
) -> list[str]:
    """A sum of products takes two arrays, and is too long to inline."""
    text, is_dot = "\n".join(lines), name.startswith("dot")
    kind, names = (f"[Words; {arity // 2}]", "ab") if is_dot else ("Words", "abcd"[:arity])
    arguments = ", ".join(f"{argument}: &{kind}" for argument in names)
    options = ["pure", "readonly" if "[" in text else "nomem", *["nostack"] * ("push" not in text)]
    outputs = ", ".join(register[1:] for register in result)
    templates = [REGISTER.sub(r"{\1}", line) for line in lines]
    return [
        f"    #[inline({'never' if is_dot else 'always'})]",
        f"    {'unsafe ' * ('mulx' in text or is_dot)}fn {name}({arguments}) -> Words {{",
        f"        let ({outputs});",
        "        // SAFETY: reads only its arguments and writes only the declared registers.",
        *["        // It pops all that it pushes."] * ("push" in text),
        "        unsafe { asm!(",
        *(f'            "{template}",' for template in templates),
        *(f"            {line}," for line in operands),
        f"            options({', '.join(options)}),",
        "        ) };",
        f"        [{outputs}]",
        "    }",
    ]


def implementation(trait: str, modulus: Modulus, functions: Iterable[list[str]]) -> list[str]:
    body = [line for function in functions for line in function]
    return ["", f"impl {trait} for super::moduli::{modulus.name} {{", *body, "}"] if body else []


def assembly_module(
    modulus: Modulus, layout: str, functions: Iterable[list[str]], dots: Iterable[list[str]]
) -> list[str]:
    return [
        "//! Montgomery arithmetic with R = 2^256. Arguments and results are below the modulus.",
        "",
        "use core::arch::asm;",
        "",
        f"use crate::field::{layout}::Assembly;",
        "use crate::words::Words;",
        *implementation("Assembly", modulus, functions),
        *implementation("crate::field::dots::DotAssembly", modulus, dots),
    ]
