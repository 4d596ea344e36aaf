"""The rows of vectors/zuc.json and zuc-mac.json. A count of bits is 4 bytes in hex."""

from collections.abc import Iterator
from random import Random

from model import zuc

Row = dict[str, str | bool]


def row(**values: bytes) -> Row:
    return {name: value.hex() for name, value in values.items()}


def streams(rng: Random) -> Iterator[Row]:
    for length in (0, 1, 15, 16, 17, 100, 600):
        long_iv = zuc.unpack_iv(rng.randbytes(23))
        for size, iv in ((16, rng.randbytes(16)), (32, rng.randbytes(23)), (32, long_iv)):
            key, data = rng.randbytes(size), rng.randbytes(length)
            yield row(
                key=key, iv=iv, plaintext=data, ciphertext=zuc.apply(key, iv, data, 8 * length)
            )


def macs(rng: Random) -> Iterator[Row]:
    """Lengths on each side of a word, of a block and of a kernel's row."""
    for bits in (0, 1, 31, 32, 33, 64, 72, 96, 97, 120, 127, 128, 129, 256, 392, 4096, 4219):
        for key_length, iv_length, tag_length in (
            (16, 16, 4),
            (32, 23, 4),
            (32, 23, 8),
            (32, 23, 16),
        ):
            key, iv, message = map(rng.randbytes, (key_length, iv_length, (bits + 7) // 8))
            tag = zuc.mac(key, iv, message, bits, tag_length)
            yield row(key=key, iv=iv, message=message, bits=bits.to_bytes(4), tag=tag)
