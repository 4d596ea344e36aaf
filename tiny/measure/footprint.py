"""What Arm object files need: flash, RAM, stack and outside symbols."""

import re
from collections import defaultdict
from pathlib import Path

from tiny.measure.builds import tool


def _sizes(path: Path) -> list[int]:
    return [int(column) for column in tool("arm-none-eabi-size", path).split("\n")[1].split()[:3]]


def flash_bytes(path: Path) -> int:
    """Code and constants."""
    text, data, _ = _sizes(path)
    return text + data


def reachable_flash_bytes(objects: list[Path], functions: set[str]) -> int:
    """Code and constants left once the linker drops what these functions do not use."""
    kept = objects[0].with_name("reachable.o")
    roots = (f"--undefined={name}" for name in sorted(functions))
    tool("arm-none-eabi-ld", "--relocatable", "--gc-sections", *roots, *objects, "-o", kept)
    return flash_bytes(kept)


def static_ram_bytes(path: Path) -> int:
    _, data, bss = _sizes(path)
    return data + bss


def imports(path: Path) -> set[str]:
    return set(tool("arm-none-eabi-nm", "--undefined-only", "--just-symbols", path).split())


def worst_stack(objects: list[Path], function: str) -> int:
    """The deepest path in GCC's call graph. Imported functions count as 0."""
    graph = "".join(path.with_suffix(".ci").read_text() for path in objects)
    if "dynamic" in graph or "__indirect_call" in graph:
        raise ValueError("the call graph does not bound the stack")
    frames = dict(re.findall(r'title: "([^"]+)" label: "[^"]*\\n(\d+) bytes', graph))
    callees = defaultdict(set)
    for caller, callee in re.findall(r'sourcename: "([^"]+)" targetname: "([^"]+)"', graph):
        if callee in frames:
            callees[caller].add(callee)

    def depth(name: str) -> int:
        return int(frames[name]) + max(map(depth, callees[name]), default=0)

    return depth(function)
