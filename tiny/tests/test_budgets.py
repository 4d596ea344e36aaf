"""Bytes and instructions are exact for a compiler, here arm-none-eabi-gcc 12 at -Os."""

from itertools import product

import pytest

from model.curves import P256, SM2
from model.tiny_vectors import handshake
from tiny.measure import footprint
from tiny.measure.builds import CORES, Build
from tiny.measure.machine import Machine

# p256-m's figures; `make tiny-peers` measures it beside ours.
PEER_FLASH = {"m0": 2944, "m4": 2892}
PEER_STACK = {"m0": 744, "m4": 688}
PEER_INSTRUCTIONS = {"m0": 171_200_000, "m4": 42_700_000}
SM2_FLASH, OPTIONAL_FLASH = 3072, 2048

budgeted = pytest.mark.parametrize(
    "build", [Build(*choice) for choice in product((P256, SM2), PEER_FLASH)], ids=str
)


@budgeted
def test_flash(build):
    sizes = [footprint.flash_bytes(path) for path in build.library]
    budgets = [SM2_FLASH, OPTIONAL_FLASH] if build.curve is SM2 else [PEER_FLASH[build.core]]
    assert all(size <= budget for size, budget in zip(sizes, budgets, strict=True)), sizes


@budgeted
def test_stack_and_instructions(build):
    machine = Machine(build, build.library[:1])
    instructions = 0
    for call in handshake(build.curve):
        seen = machine.run(call)
        bound = footprint.worst_stack(build.library[:1], call.function)
        assert seen.stack_used <= bound <= PEER_STACK[build.core]
        instructions += seen.instructions
    assert instructions <= PEER_INSTRUCTIONS[build.core] // 3


@pytest.mark.parametrize("core", (*CORES, "rv32imac", "rv32ec"))
@pytest.mark.parametrize("curve", (P256, SM2), ids=lambda curve: curve.name)
def test_needs_no_ram_and_no_runtime(curve, core):
    for path in Build(curve, core).library:
        assert footprint.static_ram_bytes(path) == 0
        outside = {name for name in footprint.imports(path) if not name.startswith("jst_")}
        assert outside <= {"memcpy", "memset"}
