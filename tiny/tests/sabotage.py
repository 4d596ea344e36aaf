"""Plants a flaw in a copy of the library, to show that a check can fail."""

import shutil
from dataclasses import replace
from zlib import crc32


def sabotaged(build, old, new, file="jadeseal_tiny.c"):
    text = (build.sources / file).read_text()
    assert text.count(old) == 1
    build = replace(build, label=f"sabotaged-{crc32((old + new).encode()):08x}")
    copy = build.directory / "sources"
    shutil.copytree(build.sources, copy, dirs_exist_ok=True)
    (copy / file).write_text(text.replace(old, new))
    return replace(build, sources=copy)
