"""Writes tiny/fast/generated."""

from collections.abc import Callable, Iterator
from pathlib import Path

from model.curves import P256, SM2, Curve
from model.tiny_comb import ENTRIES, entry_scalar
from tiny.generate.field import interpreter, words_of

FOLDER = Path(__file__).resolve().parents[1] / "fast/generated"
HEAD = """\
/* Written by `make generate-tiny` from tiny/generate. Do not edit.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * {}
 */
/* clang-format off */
"""


def table(curve: Curve, blocks: int) -> Iterator[str]:
    for block in range(blocks):
        points = [curve.multiple(entry_scalar(blocks, block, index)) for index in range(ENTRIES)]
        for axis in 0, 1:
            yield "{"
            for point in points:
                words = words_of((point[axis] << 256) % curve.p)
                yield "{" + ", ".join(f"0x{word:08X}" for word in words) + "},"
            yield "},"


def tables(curve: Curve) -> Iterator[str]:
    yield from ("#if COMB_BLOCKS == 1", *table(curve, 1), "#else", *table(curve, 2), "#endif")


def assembly(curve: Curve) -> Iterator[str]:
    for paragraph in interpreter(curve):
        lines = (f'    "{line}\\n"' for line in paragraph)
        yield from ("__asm__(", *lines, ");")


def for_each_curve(summary: str, lines: Callable[[Curve], Iterator[str]]) -> str:
    body = "#ifdef JADESEAL_TINY_P256", *lines(P256), "#else", *lines(SM2), "#endif"
    return HEAD.format(summary) + "\n".join(body) + "\n"


def files() -> dict[Path, str]:
    return {
        FOLDER / "comb_table.inc": for_each_curve(
            "For each block, the x and then the y of its 16 points, in Montgomery form.", tables
        ),
        FOLDER / "thumb2_field.inc": for_each_curve(
            "The body of run_in_field. Operands and results lie in [0, p).", assembly
        ),
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text)
