"""Checks each name in the manual's table of features against that language's snapshot."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# By the column's title: the snapshot, and what the table leaves off the front of a name.
SURFACES = {
    "Command line": ("crates/cli", "jadeseal "),
    "Rust": ("crates/api", ""),
    "C": ("bindings/c", "jadeseal_"),
    "Java": ("bindings/java", ""),
    "Python": ("bindings/python", ""),
    "JavaScript": ("bindings/js", ""),
}
# In these, every task must have a call.
COMPLETE = ("Rust", "C", "Java", "Python")


def is_recorded(name: str, surface: str) -> bool:
    """Whether one line has the name's words, in order."""
    words = (rf"(?<![\w-]){re.escape(word)}(?![\w-])" for word in re.findall(r"[\w-]+", name))
    return bool(re.search(".*".join(words), surface, re.IGNORECASE))


def faults(page: str) -> Iterator[str]:
    titles, _, *rows = (line.split("|")[1:-1] for line in page.splitlines() if line[:1] == "|")
    for language, (folder, prefix) in SURFACES.items():
        column = next(i for i, title in enumerate(titles) if f"[{language}]" in title)
        surface = Path(folder, "surface.txt").read_text(encoding="utf-8")
        for row in rows:
            names = re.findall(r"`([^`]+)`", row[column])
            if not names and language in COMPLETE:
                yield f"{language} has no call for:{row[0]}"
            missing = (name for name in names if not is_recorded(prefix + name, surface))
            yield from (f"{language} has no `{name}`" for name in missing)


if __name__ == "__main__":
    found = list(faults(Path("docs/features.md").read_text(encoding="utf-8")))
    print("\n".join(found) or "every name in the table of features exists")
    sys.exit(bool(found))
