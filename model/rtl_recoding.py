"""The hardware core's signed digits, and the scalars on which they come close to failing."""

from model.curves import Curve

TEETH = (0, 8, 16, 24)


def comb_multiple(comb: int, entry: int) -> int:
    """The multiple of G in the ROM. The top tooth is always positive."""
    signs = [1 if (entry | 8) >> tooth & 1 else -1 for tooth in range(4)]
    return sum(sign << shift for sign, shift in zip(signs, TEETH, strict=True)) << 32 * comb


def last_addition_scalars(curve: Curve) -> list[int]:
    """Every k for which a last addition could be a doubling: twice a last digit, of any mode."""
    digits = [*range(1, 16, 2), *(comb_multiple(0, entry) for entry in range(8))]
    return sorted({sign * 2 * digit % curve.n for digit in digits for sign in (1, -1)})
