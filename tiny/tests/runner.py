"""Drives runner.c.

A request is nine 32-bit kinds, nine 32-bit numbers (a value, a length or an offset), then the
buffers' bytes. A reply is the 32-bit status, then the buffers' bytes.
"""

import io
import struct
import subprocess

from model.tiny_calls import Alias, Buffer, public, secret
from tiny.measure.builds import TINY

NUMBER, NULL_POINTER, PUBLIC, SECRET, ALIAS = range(5)
FIRMWARE = TINY / "examples/firmware"
BOARDS = {"m0": "microbit", "m3": "mps2-an385", "m4": "mps2-an386"}
BOARD_OPTIONS = f"-T{FIRMWARE}/board.ld", "-nostartfiles", "--specs=nano.specs"


def emulator(core):
    if core in BOARDS:
        quiet = "-display", "none", "-serial", "none", "-monitor", "none"
        return ["qemu-system-arm", "-M", BOARDS[core], *quiet, "-semihosting", "-kernel"]
    if core and core.startswith("rv32"):
        return ["qemu-riscv32"]
    return ["qemu-arm", "-cpu", f"cortex-{core}"] if core else []


def describe(argument):
    match argument:
        case Buffer():
            return SECRET if argument.secret else PUBLIC, len(argument.before), argument.before
        case Alias():
            return ALIAS + argument.argument, argument.offset, b""
        case None:
            return NULL_POINTER, 0, b""
    return NUMBER, argument, b""


def encode(call):
    padded = (*call.arguments, *[0] * (6 - len(call.arguments)))
    name = public(call.function.encode() + b"\0")
    arguments = (*padded, secret(call.random), secret(call.blinding), name)
    kinds, numbers, data = zip(*map(describe, arguments), strict=True)
    return struct.pack("<18I", *kinds, *numbers) + b"".join(data)


def link(build):
    harness = [build.compile(TINY / "tests" / name) for name in ("runner.c", "residues.c")]
    if build.core in BOARDS:
        harness += [build.compile(FIRMWARE / "startup.c"), *BOARD_OPTIONS]
    if build.is_riscv:
        harness += [build.compile(TINY / "tests/riscv_linux.c")]
    elif build.core:
        harness += ["--specs=rdimon.specs", "-Wl,--gc-sections"]
    return build.link(build.directory / "runner", *harness, *build.library)


def check(build, calls, under=()):
    """Makes the calls, and compares each status and buffer with the model's."""
    assert calls
    (build.directory / "requests").write_bytes(b"".join(map(encode, calls)))
    command = [*under, *emulator(build.core), link(build)]
    subprocess.run(command, cwd=build.directory, check=True, timeout=900, stdin=subprocess.DEVNULL)
    replies = io.BytesIO((build.directory / "replies").read_bytes())
    for call in calls:
        (status,) = struct.unpack("<i", replies.read(4))
        buffers = [replies.read(len(buffer.after)) for buffer in call.buffers]
        assert (status, buffers) == call.expected, call
