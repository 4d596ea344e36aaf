"""Writes finite fields in Rust, and proves their limb bounds."""

import argparse
import sys
from collections.abc import Iterator

from tools.fieldgen import tree, unsaturated_rust
from tools.fieldgen.limbs import Layout
from tools.fieldgen.moduli import RefusedError, parse_prime
from tools.fieldgen.program import Machine
from tools.fieldgen.unsaturated import additions_allowed, prove

WIDTHS = {32: range(26, 33), 52: range(52, 53), 64: range(56, 65)}


def explanation(prime: int) -> Iterator[str]:
    yield "word  width  layout  additions allowed in each factor of a product"
    for word, widths in WIDTHS.items():
        for width in widths:
            try:
                layout = prove(Layout(prime, width, Machine(word))).layout
                note = " (IFMA: each is carried)" if layout.machine.is_ifma else ""
                verdict = f"{layout.name:6}  {additions_allowed(layout)}{note}"
            except RefusedError as reason:
                verdict = f"refused: {reason}"
            yield f"{word:4}  {width:5}  {verdict}"


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="fieldgen", description=__doc__)
    commands = root.add_subparsers(dest="command", required=True)
    commands.add_parser("write", help="write the fields of moduli.toml into crates/arch")
    explain = commands.add_parser("explain", help="list the layouts that work for a prime")
    emit = commands.add_parser("emit", help="print one field as a Rust module")
    for command in (explain, emit):
        command.add_argument("prime", help="a number, or a sum such as 2^255-19")
    emit.add_argument("--width", type=int, required=True, help="bits in a limb")
    emit.add_argument("--word", type=int, required=True, help="32, 64, or 52 for IFMA")
    return root


def main(arguments: list[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    try:
        if options.command == "write":
            for name, text in tree.files().items():
                (tree.FOLDER / name).write_text(text, encoding="utf-8")
        elif options.command == "explain":
            print(*explanation(parse_prime(options.prime)), sep="\n")
        else:
            layout = Layout(parse_prime(options.prime), options.width, Machine(options.word))
            print(*unsaturated_rust.standalone(prove(layout)), sep="\n")
    except RefusedError as reason:
        print(f"fieldgen: {reason}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
