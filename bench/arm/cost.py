"""Prices the marked stretches of an AArch64 program with LLVM's model of a core.

The model sees the instructions that ran, in order. It knows no cache miss, wrong branch guess or
delay from a store to a load.
"""

import re
import subprocess
import tempfile
from array import array
from pathlib import Path

NOP = 0xD503201F
TARGET = ["-mattr=+all"]


def is_mark(word: int) -> bool:
    return word >> 5 == 0xD28B4B40 >> 5


def is_call(word: int) -> bool:
    """BL, BLR and SVC, each of which the model would charge a hundred cycles."""
    return word >> 26 == 0x25 or word & 0xFFFFFC1F == 0xD63F0000 or word & 0xFFE0001F == 0xD4000001


def trace(plugin: Path, cpu: str, program: Path) -> dict[str, list[int]]:
    """The instructions of each stretch, by the names that the program prints."""
    with tempfile.NamedTemporaryFile() as log:
        command = ["qemu-aarch64", "-cpu", cpu, "-plugin", f"{plugin},words={log.name}"]
        # Go would otherwise interrupt a stretch with signals.
        command += ["-E", "GODEBUG=asyncpreemptoff=1", str(program)]
        names = subprocess.check_output(command, text=True).splitlines()
        words = array("I", log.read())
    stretches: list[list[int]] = [[]]
    for word in words:
        if is_mark(word):
            stretches.append([])
        else:
            stretches[-1].append(NOP if is_call(word) else word)
    return dict(zip(names, stretches[:-1], strict=True))


def disassemble(words: list[int]) -> str:
    distinct = list(set(words))
    listing = "\n".join(" ".join(map(hex, word.to_bytes(4, "little"))) for word in distinct)
    command = ["llvm-mc-19", "--disassemble", "-triple=aarch64", *TARGET]
    lines = subprocess.check_output(command, input=listing, text=True).splitlines()
    code = (line for line in lines if line.strip()[0] not in "./")
    text = dict(zip(distinct, code, strict=True))
    return "\n".join(text[word] for word in words)


def cycles(words: list[int], core: str) -> int:
    command = ["llvm-mca-19", "-mtriple=aarch64", *TARGET, f"-mcpu={core}", "-iterations=1"]
    command += ["-all-views=0", "-summary-view", "-skip-unsupported-instructions=any"]
    run = subprocess.run(
        command, input=disassemble(words), capture_output=True, text=True, check=True
    )
    summary = dict(re.findall(r"^(Instructions|Total Cycles): +(\d+)", run.stdout, re.MULTILINE))
    if int(summary["Instructions"]) < 0.99 * len(words):
        raise SystemExit(f"{core} has no timings for over 1% of a trace")
    return int(summary["Total Cycles"])
