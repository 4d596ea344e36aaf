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


def _assembly_frames(objects: list[Path], names: list[str]) -> dict[str, int]:
    """GCC reports no frame for a function written in assembly, so add up what it reserves."""
    listing = tool("arm-none-eabi-objdump", "-d", *objects)
    bodies = dict(re.findall(r"<([\w.]+)>:\n(.*?)(?:\n\n|\Z)", listing, re.DOTALL))
    frames = {}
    for name in names:
        body = bodies.get(name.rpartition(":")[2], "")
        pushed = re.findall(r"\t(?:push|stmdb\tsp!,)\s*\{(.*)\}", body)
        reserved = re.findall(r"\tsub\tsp, #(\d+)", body)
        frames[name] = sum(4 * len(text.split(",")) for text in pushed) + sum(map(int, reserved))
    return frames


def worst_stack(objects: list[Path], function: str) -> int:
    """The deepest path in GCC's call graph. Imported functions count as 0."""
    graph = "".join(path.with_suffix(".ci").read_text() for path in objects)
    if "dynamic" in graph or "__indirect_call" in graph:
        raise ValueError("the call graph does not bound the stack")
    frames = dict(re.findall(r'title: "([^"]+)" label: "[^"]*\\n(\d+) bytes', graph))
    frames |= _assembly_frames(objects, [name for name, size in frames.items() if size == "0"])
    callees = defaultdict(set)
    for caller, callee in re.findall(r'sourcename: "([^"]+)" targetname: "([^"]+)"', graph):
        if callee in frames:
            callees[caller].add(callee)

    def depth(name: str) -> int:
        return int(frames[name]) + max(map(depth, callees[name]), default=0)

    return depth(function)
