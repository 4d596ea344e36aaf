"""The SM4 block cipher (GB/T 32907), with its S-box computed from its algebraic form."""

import struct
from collections.abc import Sequence
from functools import reduce
from operator import xor

FIELD = 0x1F5  # x^8 + x^7 + x^6 + x^5 + x^4 + x^2 + 1
FK = (0xA3B1BAC6, 0x56AA3350, 0x677D9197, 0xB27022DC)
CK = struct.unpack(">32I", bytes(7 * i % 256 for i in range(128)))


def circulant(value: int, width: int, rotations: Sequence[int]) -> int:
    """The sum of the left rotations of a `width`-bit value."""
    return reduce(xor, (value << n | value >> (width - n) for n in rotations)) % (1 << width)


def multiply(a: int, b: int) -> int:
    product = 0
    for bit in reversed(range(8)):
        product = product << 1 ^ FIELD * (product >> 7) ^ a * (b >> bit & 1)
    return product


def invert(a: int) -> int:
    return next((b for b in range(256) if multiply(a, b) == 1), 0)


def affine(byte: int) -> int:
    return circulant(byte, 8, (0, 1, 3, 6, 7)) ^ 0xD3


SBOX = bytes(affine(invert(affine(byte))) for byte in range(256))


def rounds(state: Sequence[int], keys: Sequence[int], rotations: Sequence[int]) -> list[int]:
    """Every word of the recurrence that the cipher and its key schedule share."""
    x = list(state)
    for key in keys:
        mixed = (x[-3] ^ x[-2] ^ x[-1] ^ key).to_bytes(4, "big").translate(SBOX)
        x.append(x[-4] ^ circulant(int.from_bytes(mixed, "big"), 32, rotations))
    return x


def round_keys(key: bytes) -> list[int]:
    state = [word ^ fk for word, fk in zip(struct.unpack(">4I", key), FK, strict=True)]
    return rounds(state, CK, (0, 13, 23))[4:]


def crypt(keys: Sequence[int], block: bytes) -> bytes:
    x = rounds(struct.unpack(">4I", block), keys, (0, 2, 10, 18, 24))
    return struct.pack(">4I", *reversed(x[-4:]))


def encrypt_block(key: bytes, block: bytes) -> bytes:
    return crypt(round_keys(key), block)


def decrypt_block(key: bytes, block: bytes) -> bytes:
    return crypt(round_keys(key)[::-1], block)
