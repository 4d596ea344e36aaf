"""Wraps the ADX routines as Rust inline assembly."""

from tools.fieldgen.adx import routines
from tools.fieldgen.adx_routine import Routine
from tools.fieldgen.assembly_rust import REGISTER, assembly_function, assembly_module
from tools.fieldgen.dots import adx_dot
from tools.fieldgen.moduli import Modulus


def operand(code: Routine, register: str) -> str:
    output = register if f"${register}" in code.result else "_"
    if register in code.pointers:
        overwritten = any(line.split()[1].rstrip(",") == f"${register}" for line in code.lines)
        direction, discard = ("inout", " => _") if overwritten else ("in", "")
        return f"{register} = {direction}(reg) {code.pointers[register]}.as_ptr(){discard}"
    if f"${register}" in code.values:
        return f"{register} = inout(reg) a[{code.values.index(f'${register}')}] => {output}"
    return f"{register} = out(reg) {output}"


def function(code: Routine) -> list[str]:
    text = "\n".join(code.lines)
    operands = [operand(code, register) for register in sorted(set(REGISTER.findall(text)))]
    if "rdx" in text:
        operands.append('out("rdx") _')
    return assembly_function(code.name, code.arity, code.lines, operands, code.result)


def module(modulus: Modulus) -> list[str]:
    dots = (function(adx_dot(modulus.value, terms)) for terms in modulus.dots)
    functions = map(function, routines(modulus.value, for_points=modulus.lanes))
    return assembly_module(modulus, "adx", functions, dots)
