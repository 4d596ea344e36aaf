"""Adapts a copy of a program to Bochs 2.7, whose GFNI affine instructions complement their result.

Each adds a constant, its last byte, so complementing that byte restores the true result.
"""

import re
import subprocess
import sys
from pathlib import Path


def main(program: Path) -> None:
    def objdump(*options: str) -> str:
        return subprocess.check_output(["objdump", *options, program], text=True)

    text = next(line for line in objdump("-h").splitlines() if " .text " in line).split()
    address_in_file = int(text[5], 16) - int(text[3], 16)
    code, listing = bytearray(program.read_bytes()), objdump("-d", "--insn-width=16")
    for address, encoding in re.findall(r"^ *(\w+):\t([\w ]+)\tv?gf2p8affine", listing, re.M):
        code[address_in_file + int(address, 16) + len(encoding.split()) - 1] ^= 0xFF
    program.write_bytes(code)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
