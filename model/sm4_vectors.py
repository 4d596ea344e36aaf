"""The rows of vectors/sm4.json and sm4-cmac.json. A tag follows its ciphertext.

ECB and CBC are padded by PKCS#7. Every value is hex, except the mode's name.
"""

from collections.abc import Iterator
from functools import reduce
from random import Random

from model import sm4_modes as modes

Row = dict[str, str | bool]
LENGTHS = (0, 1, 16, 17, 47, 300, 1100)


def row(mode: str, key: bytes, iv: bytes, plaintext: bytes, ciphertext: bytes) -> Row:
    values = {"key": key, "iv": iv, "plaintext": plaintext, "ciphertext": ciphertext}
    return {"mode": mode, **{name: value.hex() for name, value in values.items()}}


def aead_row(mode: str, key: bytes, iv: bytes, aad: bytes, data: bytes, tag_length: int) -> Row:
    if mode == "gcm":
        ciphertext, tag = modes.gcm(key, iv, aad, data)
    else:
        ciphertext, tag = modes.ccm(key, iv, aad, data, tag_length)
    return row(mode, key, iv, data, ciphertext + tag[:tag_length]) | {"aad": aad.hex()}


def gcm_iv_for(key: bytes, counter: bytes) -> bytes:
    """The 16-byte IV that hashes to this first counter: IV·H² + hash(zeros) = counter."""
    power = int.from_bytes(modes.ecb(key, bytes(16)), "big")
    squares = [power := modes.ghash_multiply(power, power) for _ in range(127)]
    inverse = reduce(modes.ghash_multiply, squares)
    offset = int.from_bytes(modes.xor(counter, modes.ghash(key, b"", bytes(16))), "big")
    return reduce(modes.ghash_multiply, (offset, inverse, inverse)).to_bytes(16, "big")


def messages(rng: Random) -> Iterator[Row]:
    for length in LENGTHS:
        key, iv, data = rng.randbytes(16), rng.randbytes(16), rng.randbytes(length)
        yield row("ecb", key, b"", data, modes.ecb(key, modes.pkcs7(data)))
        yield row("cbc", key, iv, data, modes.cbc(key, iv, modes.pkcs7(data)))
        for name, mode in (("cfb", modes.cfb), ("ofb", modes.ofb), ("ctr", modes.ctr)):
            yield row(name, key, iv, data, mode(key, iv, data))
        for name in ("gcm", "ccm"):
            yield aead_row(name, key, iv[:12], rng.randbytes(length % 40), data, 16)
        if length >= 16:
            key += rng.randbytes(16)
            yield row("xts", key, iv, data, modes.xts(key, iv, data, gb=False))
            yield row("xts-gb", key, iv, data, modes.xts(key, iv, data, gb=True))

    key, data = rng.randbytes(16), rng.randbytes(100)
    for carry in (4, 8, 12, 16):
        iv = rng.randbytes(16 - carry) + b"\xff" * (carry - 1) + b"\xfd"
        yield row("ctr", key, iv, data, modes.ctr(key, iv, data))
    for last in (b"\xfd", b"\xff"):
        counter = rng.randbytes(12) + b"\xff\xff\xff" + last
        iv = gcm_iv_for(key, counter)
        assert modes.ghash(key, b"", iv) == counter
        yield aead_row("gcm", key, iv, b"", data, 16)
    for tag_length, iv_length in enumerate((1, 8, 13, 16, 300), start=12):
        yield aead_row("gcm", key, rng.randbytes(iv_length), data[:iv_length], data, tag_length)
    for step in range(7):
        yield aead_row("ccm", key, rng.randbytes(7 + step), data[: 7 * step], data, 4 + 2 * step)


def cmacs(rng: Random) -> Iterator[Row]:
    for length in (0, 1, 15, 16, 17, 32, 300):
        key, message = rng.randbytes(16), rng.randbytes(length)
        yield {"key": key.hex(), "message": message.hex(), "tag": modes.cmac(key, message).hex()}
