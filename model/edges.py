"""Inputs that random tests never reach."""

from itertools import count

from model.curves import Affine, Curve


def edge_scalars(curve: Curve) -> list[int]:
    """Scalars in [1, n-1] on which ladders and windows meet a doubling or infinity."""
    # A last window of up to six bits can equal the sum before it at either end of the range.
    ends = range(1, 67)
    powers = [2**bits + step for bits in (64, 127, 128, 192, 252, 255) for step in (-1, 0, 1)]
    # A fixed-base sum meets its top window d * 2^shift when k = 2d * 2^shift mod n.
    top_windows = [2 * d * 2**252 for d in range(1, 16)] + [2 * 255 * 2**248]
    patterns = [int(byte * 32, 16) for byte in ("55", "aa", "0f", "80")]
    scalars = {k % curve.n for k in (*ends, *powers, *top_windows, *patterns, curve.n // 2)}
    return sorted(scalars | {curve.n - k for k in scalars})


def lane_scalars(curve: Curve) -> list[int]:
    """Scalars whose last addition is a doubling, where work is split in two."""
    # n's own odd 6-bit digits with every other sign changed: the even and odd windows' sums meet.
    half = curve.n // 2 + 2**257
    alternating = sum((2 * (half >> 6 * i & 63) - 63) * (-64) ** i for i in range(43))
    scalars = [alternating]
    if curve.a == 0:
        # Small i + lambda j, whose halves are a lattice vector away from their last digits.
        root = next(r for g in count(2) if (r := pow(g, curve.n // 3, curve.n)) != 1)
        scalars += [i + j * root for i in (0, 2, -30, 62) for j in (1, 2, -2, 30, 62)]
    return [k % curve.n for k in scalars] + [-k % curve.n for k in scalars]


def first_point_from(curve: Curve, x: int, step: int = 1) -> Affine:
    return next(point for candidate in count(x, step) if (point := curve.lift(candidate)))


def edge_points(curve: Curve) -> list[Affine]:
    """The smallest x (0 on SM2 and P-256), the first x above n, and the largest x."""
    return [
        first_point_from(curve, 0),
        first_point_from(curve, curve.n + 1),
        first_point_from(curve, curve.p - 1, -1),
    ]
