"""Deterministic nonces (RFC 6979) for 256-bit orders."""

from collections.abc import Callable, Iterator

from model.curves import to_bytes, to_int

Hmac = Callable[[bytes, bytes], bytes]


def nonces(hmac: Hmac, n: int, d: int, e: int) -> Iterator[int]:
    size = len(hmac(b"", b""))
    key, value = bytes(size), b"\1" * size
    for separator in (b"\0", b"\1"):
        key = hmac(key, value + separator + to_bytes(d) + to_bytes(e % n))
        value = hmac(key, value)
    while True:
        stream = b""
        while len(stream) < 32:
            value = hmac(key, value)
            stream += value
        if 0 < (k := to_int(stream[:32])) < n:
            yield k
        key = hmac(key, value + b"\0")
        value = hmac(key, value)
