"""Vectors for what the fast profile of tiny/ does its own way."""

from collections.abc import Iterator
from itertools import product
from random import Random

from model import tiny_calls as calls
from model.curves import Curve, to_bytes
from model.tiny_calls import Call, Status, output, public
from model.tiny_comb import BLOCK_COUNTS, column_zero, doubling_scalars
from model.tiny_vectors import edge_residues, patterned, sample, verify_sum

R = 2**256


def field(curve: Curve, count: int = 300) -> Iterator[Call]:
    """Carries are provoked in the operands, in the reduction's multiple of p and in the result."""
    rng, p = Random(3), curve.p
    pairs = [*product(edge_residues(p), repeat=2)]
    for _ in range(count):
        a, wanted = patterned(rng) % p | 1, patterned(rng)
        pairs.append((patterned(rng) % p, wanted % p))
        pairs.append((a % p, -wanted * p * pow(a, -1, R) % R % p))
        pairs.append((a % p, wanted * R * pow(a % p or 1, -1, p) % p))
        pairs.append((pow(wanted * R, (p + 1) // 4, p), a % p))
    unit = pow(R, -1, p)
    for a, b in pairs:
        results = a * b * unit, a * a * unit, a + b, a - b, a * (p + 1) // 2
        expected = output(b"".join(to_bytes(x % p) for x in results))
        yield Call("test_field", (expected, public(to_bytes(a)), public(to_bytes(b))))


def inverses(curve: Curve, count: int = 40) -> Iterator[Call]:
    rng = Random(4)
    for is_order, m in enumerate((curve.p, curve.n)):
        values = [*edge_residues(m), *(2**shift for shift in range(29, 256, 30))]
        values += [x for _ in range(count) for x in (patterned(rng) % m, rng.randrange(m))]
        for a in filter(None, values):
            expected = output(to_bytes(R * R * pow(a, -1, m) % m))
            yield Call("test_inverse", (expected, public(to_bytes(a)), is_order))


def comb(curve: Curve) -> Iterator[Call]:
    for blocks in BLOCK_COUNTS:
        yield from (calls.public_key(curve, k) for k in doubling_scalars(curve, blocks))


def verifying(curve: Curve) -> Iterator[Call]:
    """Keys d G for which the running sum of u G + v d G meets the point that it adds."""
    n = curve.n
    u, _, k, _ = sample(curve)
    v = k >> 6 << 6 | 1  # so that the key's last digit is 1
    for blocks in BLOCK_COUNTS:
        entries = column_zero(curve, blocks, u)
        for numerator, denominator in (
            (sum(entries) - u, v - 2),  # equal to the key
            (sum(entries) - u, v),  # opposite to it, so that the comb starts from infinity
            (sum(entries) - u, v - 1),  # at infinity before it
            (2 * entries[-1] - u, v),  # equal to the comb's last entry
        ):
            key = curve.multiple(numerator * pow(denominator, -1, n))
            yield verify_sum(curve, u, v, key)
    key = curve.multiple(k)
    for digits in n - 1, 2**255 - 1, int("f0" * 32, 16), int("8" * 64, 16):
        yield verify_sum(curve, u, digits, key)
    yield verify_sum(curve, -k * v, v, key, Status.SIGNATURE)
