"""Writes a proved 9x29 product again, for two at once in WebAssembly's vectors.

Each step is the scalar one in both 64-bit lanes, so the proof of its bounds carries over.
"""

from collections import Counter

from tools.fieldgen.program import Program, Value

# {0} and {1} are the arguments, {n} the step's number and {ones} that many one bits.
TEMPLATES = {
    "constant": "Pair::splat({n:#x})",
    "input": "{name}",
    "sum": "{0}.plus({1})",
    "right": "{0}.right({n})",
    "mask": "{0}.and({ones:#x})",
    "complement": "{0}.xor({ones:#x})",
    "product": "{0}.plus({1}.times({2}))",
}
CONDITION = '#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]'


def constant_factor(step: Value) -> int:
    """What the step multiplies by, or 0 if that is no constant."""
    return step.arguments[2].number if step.operation == "product" else 0


def pays(code: Program) -> bool:
    """Vectors multiply whole lanes slowly, so the reduction must need only shifts."""
    return code.name == "mul" and all(
        step.operation in TEMPLATES and constant_factor(step).bit_count() <= 1
        for step in code.steps
    )


def items(code: Program) -> list[str]:
    """The members of `Radix29` for pairs, or none."""
    if not pays(code):
        return []
    uses = Counter(code.outputs)
    for step in reversed(code.steps):
        if uses[step]:
            uses.update(step.arguments)
    named = [step for step in code.steps if uses[step] > 1]

    def expression(value: Value) -> str:
        arguments = [reference(argument) for argument in value.arguments]
        if factor := constant_factor(value):
            return f"{arguments[0]}.plus({arguments[1]}.left({factor.bit_length() - 1}))"
        template = TEMPLATES[value.operation]
        ones = 2**value.number - 1 if "{ones" in template else 0
        return template.format(*arguments, n=value.number, ones=ones, name=value.name)

    def reference(value: Value) -> str:
        return value.name if value in named else expression(value)

    return [
        CONDITION,
        "const PAIRS: bool = true;",
        CONDITION,
        "#[inline(always)]",
        "fn mul_pair([a, b, c, d]: [&[u32; 9]; 4]) -> [[u32; 9]; 2] {",
        "    use crate::field::pair::{Factor, Pair};",
        "    let (a, b) = (Factor::limbs(a, c), Factor::limbs(b, d));",
        *(f"    let {step.name} = {expression(step)};" for step in named),
        "    Pair::apart([",
        *(f"        {reference(output)}," for output in code.outputs),
        "    ])",
        "}",
    ]
