"""What Unicorn must be told about each core."""

from dataclasses import dataclass

import unicorn
from unicorn import arm_const as arm
from unicorn import riscv_const as riscv


@dataclass(frozen=True)
class Core:
    engine: tuple[int, int, int]
    """The architecture, mode and model."""
    arguments: tuple[int, ...]
    others: tuple[int, ...]
    """The remaining general registers."""
    stack_pointer: int
    link: int
    counter: int
    thumb_bit: int


def _arm(model: int) -> Core:
    registers = tuple(range(arm.UC_ARM_REG_R0, arm.UC_ARM_REG_R12 + 1))
    engine = unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB, model
    special = arm.UC_ARM_REG_SP, arm.UC_ARM_REG_LR, arm.UC_ARM_REG_PC
    return Core(engine, registers[:4], registers[4:], *special, thumb_bit=1)


def _riscv(argument_count: int) -> Core:
    x = tuple(range(riscv.UC_RISCV_REG_X0, riscv.UC_RISCV_REG_X31 + 1))
    engine = unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32, riscv.UC_CPU_RISCV32_ANY
    others = x[3:10] + x[10 + argument_count :]
    special = riscv.UC_RISCV_REG_SP, riscv.UC_RISCV_REG_RA, riscv.UC_RISCV_REG_PC
    return Core(engine, x[10 : 10 + argument_count], others, *special, thumb_bit=0)


EMULATED = {
    "m0": _arm(arm.UC_CPU_ARM_CORTEX_M0),
    "m4": _arm(arm.UC_CPU_ARM_CORTEX_M4),
    "a7": _arm(arm.UC_CPU_ARM_CORTEX_A7),
    "rv32imac": _riscv(8),
    "rv32ec": _riscv(6),
}
