"""The command line: `python3 -m tools.fieldgen`."""

import argparse
import sys

from tools.fieldgen import tree
from tools.fieldgen.moduli import RefusedError


def write_tree() -> None:
    for name, text in tree.files().items():
        (tree.FOLDER / name).write_text(text, encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(prog="fieldgen", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("write", help="write the fields of moduli.toml into crates/arch")
    parser.parse_args()
    try:
        write_tree()
    except RefusedError as reason:
        print(f"fieldgen: {reason}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
