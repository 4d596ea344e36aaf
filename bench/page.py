"""Keeps the tables of docs/speed.md, each of which one benchmark writes.

`python3 -m bench.page NAME` copies its input to the terminal and into the section with that name.
"""

import re
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parents[1] / "docs/speed.md"


def write_section(name: str, text: str, heading: str = "") -> None:
    """Replaces what lies between the section's marks. A new one goes last, under `heading`."""
    opening, closing = f"<!-- measured: {name} -->", "<!-- end -->"
    section, page = f"{opening}\n{text.strip()}\n{closing}", PAGE.read_text(encoding="utf-8")
    marked = re.compile(f"{re.escape(opening)}.*?{closing}", re.DOTALL)
    page, found = marked.subn(lambda _: section, page)
    addition = "" if found else f"\n## {heading or name}\n\n{section}\n"
    PAGE.write_text(page + addition, encoding="utf-8")


if __name__ == "__main__":
    table = sys.stdin.read()
    print(table, end="")
    if not table.strip():
        sys.exit("the benchmark printed nothing, so the page is unchanged")
    write_section(sys.argv[1], table)
