"""Spares an emulated core the small profile's longest calls, by making them on the host.

A trial of skips.py has had its fault before it begins, so any call that it makes runs as written,
and the host's build of the same C gives the same registers a hundred times sooner.
"""

import ctypes
from dataclasses import replace

import unicorn

from tiny.measure.builds import TINY, Build
from tiny.measure.machine import RAM, RAM_BYTES, Board

INVERTING_FORMULAS = "verify_scalars", "ladder_finish", "add_saved"
LONGEST_FORMULA = 64


def delegate(board: Board, build: Build) -> None:
    host = replace(build, core=None, variant="c32", compiler="gcc", optimise="-O2")
    host = replace(host, label="native", flags=("-fPIC",))
    objects = (host.compile(TINY / "measure" / name) for name in ("native.c", "board.c"))
    library = ctypes.CDLL(str(host.link(host.directory / "native.so", "-shared", *objects)))
    size = ctypes.c_size_t.in_dll(library, "native_work_bytes").value
    cpu, core, symbols = board.cpu, board.core, board.symbols
    formulas = {symbols[name] for name in INVERTING_FORMULAS}
    moduli = symbols["mod_p"], symbols["mod_n"]

    def on_call(_engine: object, address: int, _size: int, _data: object) -> None:
        """Arguments that a fault has made strange are left to the core."""
        at, formula, modulus = map(cpu.reg_read, core.arguments[:3])
        if at % 4 or not cpu.reg_read(core.stack_pointer) <= at <= RAM + RAM_BYTES - size:
            return
        is_run = address == symbols["run"]
        if at < RAM or (is_run and (formula not in formulas or modulus not in moduli)):
            return
        work = ctypes.create_string_buffer(bytes(cpu.mem_read(at, size)), size)
        if is_run:
            steps = bytes(cpu.mem_read(formula, LONGEST_FORMULA))
            cpu.reg_write(core.arguments[0], library.native_run(work, steps, moduli.index(modulus)))
        else:
            library.native_multiply_point(work)
        cpu.mem_write(at, work.raw)
        cpu.reg_write(core.counter, cpu.reg_read(core.link))

    for name in "multiply_point", "run":
        cpu.hook_add(unicorn.UC_HOOK_CODE, on_call, begin=symbols[name], end=symbols[name])
