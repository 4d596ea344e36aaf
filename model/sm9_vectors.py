"""SM9's vectors, whose master keys and nonces lie where splitting a scalar might go wrong."""

from collections.abc import Iterator
from itertools import count
from random import Random

from model import sm9
from model.curves import to_bytes, uncompressed
from model.sm9_pairing import G1, TWIST_B, Element, N, P, Twisted, multiple, twisted_bytes

Row = dict[str, str | bool]
EDGES = [1, 2, N - 1, N - 2, P % N, pow(P, 8, N), 2**255]


def row(**values: int | bytes) -> Row:
    return {name: (to_bytes(v) if isinstance(v, int) else v).hex() for name, v in values.items()}


def cases(rng: Random) -> Iterator[tuple[int, int, bytes]]:
    """A master key, a nonce and an identity."""
    numbers = [*EDGES, rng.randrange(1, N)]
    identities = [b"\0", "张三@example.com".encode(), rng.randbytes(200)]
    for i, (master, r) in enumerate(zip(numbers, reversed(numbers), strict=True)):
        yield master, r, identities[i % len(identities)]


def signatures(rng: Random) -> Iterator[Row]:
    for master, r, identity in cases(rng):
        public, key = multiple(master), sm9.signing_key(master, identity)
        message = rng.randbytes(rng.choice((0, 63, 100)))
        h, s = sm9.sign(public, key, message, r)
        keys = row(master=master, public=twisted_bytes(public), key=uncompressed(key))
        yield keys | row(id=identity, r=r, message=message, signature=to_bytes(h) + uncompressed(s))


def ciphertexts(rng: Random) -> Iterator[Row]:
    for (master, r, identity), length in zip(
        cases(rng), (2, 15, 16, 32, 33, 96, 97, 300), strict=True
    ):
        public, key = G1.multiple(master), sm9.decryption_key(master, identity)
        message = rng.randbytes(length)
        xor, ecb = (sm9.encrypt(public, identity, message, r, name) for name in ("xor", "sm4-ecb"))
        keys = row(master=master, public=uncompressed(public), key=twisted_bytes(key))
        yield keys | row(id=identity, r=r, message=message, xor=xor, ecb=ecb)


def point_on_twist() -> Twisted:
    """The first with x = i + u, by a square root for fields whose order is 9 modulo 16."""
    eighth_root = Element((0, 1)) ** ((P * P - 1) // 8)
    for x in (Element((i, 1)) for i in count()):
        square = x * x * x + TWIST_B
        y = square ** ((P * P + 7) // 16)
        for _ in range(4):
            if y * y == square:
                return x, y
            y *= eighth_root
    raise AssertionError


def outside_g2() -> Iterator[Row]:
    """Points of the twist: of any order, of orders 13 and 1621, and of 13 times the group's."""
    point, cofactor = point_on_twist(), 2 * P - N
    for k in (1, N * cofactor // 13, N * cofactor // 1621, cofactor // 13):
        yield row(point=twisted_bytes(multiple(k, point)))
