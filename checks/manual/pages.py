"""Finds what a page of the manual names that is not there, and where a translation has drifted."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

BLOCK = re.compile(r"^ *```.*?^ *```$", re.DOTALL | re.MULTILINE)
# A comment that starts with => is a result, which the JavaScript tests compare.
COMMENT = re.compile(r" +(#|//) (?!=>).*")
SOURCE_PATH = re.compile(r"`((?:bench|bindings|checks|crates|fuzz|model|tools|vectors)/[\w./-]+)`")


def prose(page: Path) -> str:
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page: Path) -> set[str]:
    """As GitHub makes them: in lower case, without punctuation, and with hyphens for spaces."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def dead_links(page: Path) -> Iterator[str]:
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        name, _, anchor = link.partition("#")
        linked = page.parent / name if name else page
        if not linked.exists() or (anchor and anchor not in anchors(linked)):
            yield link


def dead_paths(page: Path, root: Path) -> Iterator[str]:
    """Paths into the source. What a build leaves in a `target` folder need not exist yet."""
    for path in SOURCE_PATH.findall(prose(page)):
        if "/target/" not in path and not (root / path).exists():
            yield path


def dead_make_targets(page: Path, makefiles: str) -> Iterator[str]:
    rules = re.findall(r"^([a-z][a-z0-9 -]*):", makefiles, re.MULTILINE)
    known = " ".join(rules).split()
    for command in re.findall(r"`make ([a-z][a-z0-9 -]*)", prose(page)):
        yield from (target for target in command.split() if target not in known)


def differing_code(page: Path, translation: Path) -> list[tuple[str | None, str | None]]:
    """The pairs of blocks that differ in more than their comments."""
    original, translated = (
        [COMMENT.sub("", block) for block in BLOCK.findall(path.read_text(encoding="utf-8"))]
        for path in (page, translation)
    )
    return [pair for pair in zip_longest(original, translated) if pair[0] != pair[1]]
