"""Bytes and instructions are exact for a compiler, here arm-none-eabi-gcc 12 at -Os."""

from dataclasses import dataclass
from itertools import product

import pytest

from model.curves import P256, SM2
from model.tiny_vectors import handshake
from tiny.measure import footprint
from tiny.measure.builds import CORES, FAST, HARDENED, PROFILES, Build
from tiny.measure.machine import Machine
from tiny.tests import suites


@dataclass(frozen=True)
class Budget:
    flash: int
    stack: int
    each: tuple[int, int, int, int]
    """Thousands of instructions for key generation, ECDH, signing and verification."""
    total: int


# The small profile keeps the sizes that it was released with. The fast one's flash and instructions
# are those of micro-ecc on the M0 and P256-Cortex-M4 on the M4, which `make tiny-peers` measures.
BUDGETS = {
    ((), "m0"): Budget(2736, 744, (9_700, 9_700, 11_900, 21_900), 52_000),
    ((), "m4"): Budget(2612, 688, (2_200, 2_200, 2_450, 4_700), 11_400),
    (FAST, "m0"): Budget(5488, 1536, (12_200, 12_200, 12_900, 15_100), 52_400),
    (FAST, "m4"): Budget(8676, 2112, (229, 649, 264, 683), 1_820),
}
# What the hardened option may add, besides doing each operation twice.
HARDENED_FLASH, HARDENED_STACK = 768, 1152
OPTIONAL_FLASH = 2048
CURVES = P256, SM2
BUDGETED = [Build(c, core, options=o) for c, core, o in product(CURVES, ("m0", "m4"), PROFILES)]


def budget_of(build):
    plain = BUDGETS[FAST * ("FAST" in build.options), build.core]
    if "HARDENED" not in build.options:
        return plain
    each = tuple(round(2.1 * count) for count in plain.each)
    return Budget(plain.flash + HARDENED_FLASH, plain.stack + HARDENED_STACK, each, sum(each))


@pytest.mark.parametrize("build", BUDGETED, ids=str)
def test_flash_and_worst_stack(build):
    main, *optional = build.library
    assert footprint.flash_bytes(main) <= budget_of(build).flash
    assert all(footprint.flash_bytes(path) <= OPTIONAL_FLASH for path in optional)
    for call in handshake(build.curve):
        assert footprint.worst_stack([main], call.function) <= budget_of(build).stack


@suites.builds(
    [b for b in BUDGETED if b.core == "m4" or (b.curve is SM2 and "HARDENED" not in b.options)],
    BUDGETED,
)
def test_instructions_and_stack_used(build):
    machine, budget = Machine(build, build.library[:1]), budget_of(build)
    instructions = 0
    for call, thousands in zip(handshake(build.curve), budget.each, strict=True):
        seen = machine.run(call)
        assert seen.stack_used <= footprint.worst_stack(build.library[:1], call.function)
        assert seen.instructions <= 1000 * thousands, call.function
        instructions += seen.instructions
    assert instructions <= 1000 * budget.total


@suites.builds(
    [*BUDGETED, Build(P256, "rv32ec"), Build(SM2, "rv32ec", options=FAST + HARDENED)],
    [
        Build(curve, core, options=options)
        for curve, core, options in product(CURVES, (*CORES, "rv32imac", "rv32ec"), PROFILES)
    ],
)
def test_needs_no_ram_and_no_runtime(build):
    for path in build.library:
        assert footprint.static_ram_bytes(path) == 0
        outside = {name for name in footprint.imports(path) if not name.startswith("jst_")}
        assert outside <= {"memcpy", "memset"}
