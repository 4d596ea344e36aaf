"""Vectors for tiny/jadeseal_tiny.c: ordinary, at the edges, and invalid."""

from collections.abc import Iterator
from itertools import product
from random import Random

from model import tiny_calls as calls
from model.curves import CURVES, SM2, Affine, Curve, coordinates, to_bytes, to_int
from model.edges import edge_points, edge_scalars, first_point_from
from model.tiny_calls import Alias, Buffer, Call, Status, largest_key, output, public, secret

ALL_ONES = 2**256 - 1


def sample(curve: Curve, seed: int = 0) -> tuple[int, bytes, int, Affine]:
    """A private key, a digest, a nonce and a peer's public key."""
    rng = Random(seed)
    d, k, peer = (rng.randrange(1, curve.n - 1) for _ in range(3))
    return d, rng.randbytes(32), k, curve.multiple(peer)


def handshake(curve: Curve, seed: int = 0) -> list[Call]:
    """The four operations that the budgets count."""
    d, digest, k, peer = sample(curve, seed)
    return [
        calls.keygen(curve, d),
        calls.ecdh(curve, d, peer),
        calls.sign(curve, d, digest, k),
        calls.verify(curve.multiple(d), digest, calls.signature(curve, d, digest, k)),
    ]


def patterned(rng: Random) -> int:
    words = (0, 0, 1, 2**16 - 1, 2**31, 2**32 - 2**16, 2**32 - 2, 2**32 - 1, 2**32 - 1)
    return sum(rng.choice(words) << shift for shift in range(0, 256, 32))


def edge_residues(m: int) -> tuple[int, ...]:
    return 0, 1, 2, m - 1, m - 2, m // 2, m // 2 + 1, 2**255, 2**256 - m, 2**224 - 1


def residues(curve: Curve) -> Iterator[Call]:
    """Sums, differences and Montgomery products of words that provoke carries."""
    rng = Random(1)
    for is_order, m in enumerate((curve.p, curve.n)):
        ends = edge_residues(m)
        pairs = [*product((*ends, m, ALL_ONES), ends)]
        pairs += [(patterned(rng), patterned(rng) % m) for _ in range(400)]
        for a, b in pairs:
            montgomery = a * b * pow(2, -256, m)
            results = b"".join(to_bytes(x % m) for x in (montgomery, montgomery, a + b, a - b))
            operands = public(to_bytes(a)), public(to_bytes(b))
            yield Call("test_residues", (output(results), *operands, is_order))


def scalars(curve: Curve) -> Iterator[Call]:
    """Every edge scalar. SM2's n-1 is no key, so it reaches the ladder through `verifying`."""
    return (calls.public_key(curve, d) for d in edge_scalars(curve) if d <= largest_key(curve))


def points(curve: Curve) -> Iterator[Call]:
    d = sample(curve)[0]
    for point in edge_points(curve):
        yield calls.ecdh(curve, d, point)
        yield calls.ecdh(curve, largest_key(curve), point)
    # The result, not the input, has x = 0.
    yield calls.ecdh(curve, d, curve.multiple(pow(d, -1, curve.n), edge_points(curve)[0]))


def signing(curve: Curve) -> Iterator[Call]:
    d, digest, k, _ = sample(curve)
    n = curve.n
    digests = [to_bytes(0), to_bytes(n), to_bytes(ALL_ONES)]
    if curve is not SM2:
        digests += [digest[:1], digest[:31], digest + digest]
    for text in digests:
        yield calls.sign(curve, d, text, k)
        yield calls.verify(curve.multiple(d), text, calls.signature(curve, d, text, k))
    yield calls.sign(curve, largest_key(curve), digest, 1)

    # Digests for which the nonce k gives s = 0, or on SM2 r = 0 or r + k = n, so it is redrawn.
    x = curve.multiple(k)[0]
    for e in (k * pow(d, -1, n) - x, -x, -k - x) if curve is SM2 else (-x * d,):
        redrawn = calls.sign(curve, d, to_bytes(e % n), k + 1)
        yield redrawn.with_random(to_bytes(k) + redrawn.random)


def verify_sum(curve: Curve, u: int, v: int, key: Affine, status: Status = Status.OK) -> Call:
    """A signature for which the verifier computes u G + v key."""
    n = curve.n
    # At infinity, claim the x that a doubling in its place would give.
    x = (curve.add(curve.multiply(u, curve.g), curve.multiply(v, key)) or curve.multiple(2 * u))[0]
    if curve is SM2:
        r, s, e = v - u, u, v - u - x
    else:
        r, s = x, x * pow(v, -1, n)
        e = u * s
    return calls.verify(key, to_bytes(e % n), (r % n, s % n), status)


def verifying(curve: Curve) -> Iterator[Call]:
    d, _, v, _ = sample(curve)
    n, key = curve.n, curve.multiple(d)
    yield verify_sum(curve, v * d, v, key)
    yield verify_sum(curve, -v * d, v, key, Status.SIGNATURE)
    yield verify_sum(curve, 1, n - 1, key)
    yield verify_sum(curve, n - 1, 2, edge_points(curve)[0])
    # The sum's x lies between n and p.
    rest = curve.add(edge_points(curve)[1], curve.multiple(n - d))
    yield verify_sum(curve, d, v, curve.multiple(pow(v, -1, n), rest))
    if curve is SM2:
        # e + x exceeds 2n, even after x is reduced.
        total = first_point_from(curve, n - 1, -1)
        r = (ALL_ONES + total[0]) % n
        key = curve.multiple(pow(r + d, -1, n), curve.add(total, curve.multiple(n - d)))
        yield calls.verify(key, to_bytes(ALL_ONES), (r, d))


def _bad_signatures(curve: Curve) -> Iterator[Call]:
    d, digest, k, other_key = sample(curve)
    n, key = curve.n, curve.multiple(d)
    r, s = calls.signature(curve, d, digest, k)
    wrong = [(r ^ 1, s), (r, s ^ 1), (0, 0), (r, n - r)]
    wrong += [pair for bad in (0, n, ALL_ONES) for pair in ((bad, s), (r, bad))]
    for sig in wrong:
        yield calls.verify(key, digest, sig, Status.SIGNATURE)
    yield calls.verify(other_key, digest, (r, s), Status.SIGNATURE)
    yield calls.verify(key, to_bytes(to_int(digest) ^ 1), (r, s), Status.SIGNATURE)

    # A valid signature so small that r + n and s + n fit in 32 bytes.
    point = edge_points(curve)[1]
    r, s = point[0] - n, 77
    e = 0 if curve is SM2 else to_int(digest)
    u, v = (s, r + s) if curve is SM2 else (e * pow(s, -1, n), r * pow(s, -1, n))
    key = curve.multiple(pow(v, -1, n), curve.add(point, curve.multiple(-u)))
    yield calls.verify(key, to_bytes(e), (r, s))
    yield calls.verify(key, to_bytes(e), (r + n, s), Status.SIGNATURE)
    yield calls.verify(key, to_bytes(e), (r, s + n), Status.SIGNATURE)
    if curve is SM2:
        # With r + s = n anyone could forge: the key drops out, or a ladder given 0 returns it.
        for total in curve.multiple(s), curve.add(curve.multiple(s), key):
            assert total is not None
            yield calls.verify(key, to_bytes((-s - total[0]) % n), (n - s, s), Status.SIGNATURE)


def bad_points(curve: Curve) -> list[Buffer]:
    x, y = curve.g
    small_x, its_y = edge_points(curve)[0]
    pairs = [(0, 0), (x, y ^ 1), (x ^ 1, y), (y, x), (x, curve.p), (ALL_ONES, ALL_ONES)]
    pairs += [(small_x + curve.p, its_y), *(other.g for other in CURVES if other is not curve)]
    x, y = _point_with_small_y(curve)
    return [public(coordinates(pair)) for pair in (*pairs, (x, y + curve.p))]


def _point_with_small_y(curve: Curve) -> Affine:
    """Solves x^3 - 3x = c as x = w + 1/w, where w^3 + 1/w^3 = c, for the first y that allows it."""
    p = curve.p
    for y in range(1, 1000):
        c = (y * y - curve.b) % p
        # V(k) = w^k + 1/w^k is a Lucas sequence, and w^3 has order dividing p - 1 or p + 1.
        order = p - 1 if p % 3 == 2 else p + 1
        low, high = 2, c
        for bit in bin(pow(3, -1, order))[2:]:
            mixed = (low * high - c) % p
            low, high = (mixed, (high**2 - 2) % p) if bit == "1" else ((low**2 - 2) % p, mixed)
        if curve.contains((low, y)):
            return low, y
    raise ValueError("no point has a small y")


def null_arguments(call: Call) -> Iterator[Call]:
    for index, argument in enumerate(call.arguments):
        if isinstance(argument, Buffer):
            yield call.with_argument(index, None).failing(Status.NULL)


def invalid(curve: Curve) -> Iterator[Call]:
    keygen, ecdh, sign, verify = handshake(curve)
    public_key = calls.public_key(curve, 1)
    for call in (keygen, public_key, ecdh, sign, verify):
        yield from null_arguments(call)
    for d in sorted({0, largest_key(curve) + 1, curve.n, curve.n + 1, ALL_ONES}):
        for call in (public_key, ecdh, sign):
            yield call.with_argument(1, secret(to_bytes(d))).failing(Status.PRIVATE_KEY)
    for point in bad_points(curve):
        yield ecdh.with_argument(2, point).failing(Status.PUBLIC_KEY)
        yield verify.with_argument(1, point).failing(Status.PUBLIC_KEY)
    for call, length in product((sign, verify), (0, 31, 33) if curve is SM2 else (0,)):
        resized = call.with_argument(2, public(bytes(length))).with_argument(3, length)
        yield resized.failing(Status.LENGTH)
    yield from _bad_signatures(curve)

    unusable = b"".join(map(to_bytes, (0, largest_key(curve) + 1, ALL_ONES)))
    for call in (keygen, sign):
        yield call.with_random(unusable + call.random)
        for random in (b"", unusable, bytes(32 * 8) + call.random):
            yield call.with_random(random).failing(Status.RANDOM)


def overlapping(curve: Curve) -> Iterator[Call]:
    """Each output laid over the private key."""
    d, digest, k, peer = sample(curve)
    for call in calls.ecdh(curve, d, peer), calls.sign(curve, d, digest, k):
        result = call.buffers[0].after
        both = Buffer(to_bytes(d).ljust(len(result), b"\0"), result, secret=True)
        yield call.with_argument(0, both).with_argument(1, Alias(0))
