"""Gives the AArch64 routines their registers, and wraps them as Rust inline assembly."""

import re
from itertools import count

from tools.fieldgen.aarch64 import Routine, routines
from tools.fieldgen.assembly_rust import REGISTER, assembly_function, assembly_module
from tools.fieldgen.dots import arm_dot
from tools.fieldgen.moduli import Modulus

VALUE = re.compile(r"\$v\d+")


def allocate(code: Routine) -> tuple[list[str], list[str]]:
    """The lines and the result, with each value in the first register that is free."""
    last_use = {name: i for i, line in enumerate(code.lines) for name in VALUE.findall(line)}
    last_use |= dict.fromkeys(code.result, len(code.lines))
    homes: dict[str, str] = {}
    for i in range(len(code.lines)):
        busy = {home for name, home in homes.items() if last_use[name] > i}
        homes[f"$v{i}"] = next(f"$t{n}" for n in count() if f"$t{n}" not in busy)
        last_use.setdefault(f"$v{i}", i)
    lines = [VALUE.sub(lambda value: homes[value[0]], line) for line in code.lines]
    return lines, [homes[name] for name in code.result]


def function(code: Routine) -> list[str]:
    lines, result = allocate(code)
    constants = {name: f"{value:#x}_u64" for value, name in code.constants.items()}

    def operand(register: str) -> str:
        if register[0] == "t":
            return f"{register} = out(reg) {register if f'${register}' in result else '_'}"
        if register in ("a", "b"):
            return f"{register} = in(reg) {register}.as_ptr()"
        source = constants.get(f"${register}", f"{register[0]}[{register[1]}]")
        return f"{register} = in(reg) {source}"

    operands = [operand(name) for name in sorted(set(REGISTER.findall("\n".join(lines))))]
    return assembly_function(code.name, code.arity, lines, operands, result)


def module(modulus: Modulus) -> list[str]:
    dots = (function(arm_dot(modulus.value, terms)) for terms in modulus.dots)
    return assembly_module(modulus, "aarch64", map(function, routines(modulus.value)), dots)
