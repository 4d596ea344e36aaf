"""Holds jadeseal.h to surface.txt, the declarations that programs already rely on.

With --add, new declarations join the list. Nothing ever leaves it.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

PART = Path(__file__).parent.parent
HEADER = PART / "include/jadeseal.h"
SURFACE = PART / "surface.txt"


def without_names(parameters: str) -> str:
    return ", ".join(re.sub(r"(?<=[ *])\w+$", "", one).strip() for one in parameters.split(", "))


def struct_lines(name: str, body: str) -> list[str]:
    fields = [field.strip() for field in body.split(";")[:-1]]
    if fields[0] != "size_t size":
        return [f"struct {name} {{ {'; '.join(fields)}; }}"]
    # Options state their own size, so they alone may gain fields, at the end.
    return [f"field {name} {place:02}: {field}" for place, field in enumerate(fields)]


def declarations(header: str) -> Iterator[str]:
    header = re.sub(r"//.*", "", header)
    for name, value in re.findall(r"^#define (\w+) (\d+)$", header, re.MULTILINE):
        yield f"constant {name} = {value}"
    code = re.sub(r'^(#.*|extern "C" \{|\} *)$|JADESEAL_MUST_USE', "", header, flags=re.MULTILINE)
    for statement in re.findall(r"(?:[^;{]|\{[^}]*\})+", code):
        line = re.sub(r"\bstruct (?=\w+ \*)|\benum (?=\w+ [^{])", "", " ".join(statement.split()))
        if found := re.fullmatch(r"typedef enum (\w+) \{(.*)\} \w+", line):
            yield from (f"enum {found[1]}: {one.strip()}" for one in found[2].split(",")[:-1])
        elif found := re.fullmatch(r"typedef struct (\w+) \{(.*)\} \w+", line):
            yield from struct_lines(found[1], found[2])
        elif found := re.fullmatch(r"(.*)\(([^()]*)\)", line):
            yield f"call {found[1]}({without_names(found[2])})"
        elif line:
            yield line


def main() -> None:
    promised = set(SURFACE.read_text().splitlines())
    present = set(declarations(HEADER.read_text()))
    if gone := promised - present:
        sys.exit("gone from the header, or changed:\n" + "\n".join(sorted(gone)))
    if sys.argv[1:] == ["--add"]:
        SURFACE.write_text("".join(f"{line}\n" for line in sorted(present)))
    elif new := present - promised:
        sys.exit("new in the header; `make generate` lists them:\n" + "\n".join(sorted(new)))


if __name__ == "__main__":
    main()
