"""The signed comb with which the fast profile of tiny/ multiplies the generator."""

from model.curves import Curve

TEETH, DIGITS, ENTRIES = 5, 260, 16
BLOCK_COUNTS = 1, 2


def _positions(blocks: int, block: int) -> list[int]:
    spacing = DIGITS // (TEETH * blocks)
    return [(block * TEETH + tooth) * spacing for tooth in range(TEETH)]


def entry_scalar(blocks: int, block: int, index: int) -> int:
    """Bit j of the index is set where tooth j is +1 and not -1. The top tooth is +1."""
    signs = index | ENTRIES
    return sum((signs >> j & 1 or -1) << at for j, at in enumerate(_positions(blocks, block)))


def column_zero(curve: Curve, blocks: int, k: int) -> list[int]:
    """The multiples of G that each block adds last."""
    if k % 2 == 0:
        return [-entry for entry in column_zero(curve, blocks, curve.n - k)]
    signs = (k + 2**DIGITS - 1) // 2
    return [
        sum((signs >> at & 1 or -1) << at for at in _positions(blocks, block))
        for block in range(blocks)
    ]


def doubling_scalars(curve: Curve, blocks: int) -> list[int]:
    """The scalars whose last addition, that of block 0, is of two equal points."""
    entries = (entry_scalar(blocks, 0, index) for index in range(ENTRIES))
    candidates = (sign * 2 * entry % curve.n for entry in entries for sign in (1, -1))
    return [k for k in candidates if (k - 2 * column_zero(curve, blocks, k)[0]) % curve.n == 0]
