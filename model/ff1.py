"""FF1 (NIST SP 800-38G) over SM4."""

from collections.abc import Sequence
from functools import reduce

from model import sm4


def encrypt(key: bytes, radix: int, tweak: bytes, numerals: Sequence[int]) -> list[int]:
    keys = sm4.round_keys(key)

    def cipher(block: int) -> int:
        return int.from_bytes(sm4.crypt(keys, block.to_bytes(16)))

    def number(digits: Sequence[int]) -> int:
        return reduce(lambda total, digit: total * radix + digit, digits, 0)

    n, t = len(numerals), len(tweak)
    u, v = n // 2, n - n // 2
    b = ((radix**v - 1).bit_length() + 7) // 8
    d = 4 * ((b + 3) // 4) + 4
    p = b"\1\2\1" + radix.to_bytes(3) + bytes([10, u % 256]) + n.to_bytes(4) + t.to_bytes(4)
    left, right = number(numerals[:u]), number(numerals[u:])
    for i in range(10):
        message, r = p + tweak + bytes((-t - b - 1) % 16) + bytes([i]) + right.to_bytes(b), 0
        for start in range(0, len(message), 16):
            r = cipher(r ^ int.from_bytes(message[start : start + 16]))
        blocks = [r, *(cipher(r ^ j) for j in range(1, (d + 15) // 16))]
        y = int.from_bytes(b"".join(block.to_bytes(16) for block in blocks)[:d])
        left, right = right, (left + y) % radix ** (v if i % 2 else u)
    whole = left * radix**v + right
    return [whole // radix**i % radix for i in reversed(range(n))]
