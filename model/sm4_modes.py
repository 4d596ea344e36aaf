"""SM4's modes, encryption only, each as its standard states it."""

from collections.abc import Callable
from functools import partial, reduce

from model import sm4

REFLECTED_MODULUS = 0xE1 << 120


def cipher(key: bytes) -> Callable[[bytes], bytes]:
    return partial(sm4.crypt, sm4.round_keys(key))


def xor(a: bytes, b: bytes) -> bytes:
    """As long as the shorter."""
    return bytes(x ^ y for x, y in zip(a, b, strict=False))


def blocks(data: bytes) -> list[bytes]:
    return [data[start : start + 16] for start in range(0, len(data), 16)]


def zero_padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 16)


def pkcs7(data: bytes) -> bytes:
    count = 16 - len(data) % 16
    return data + bytes([count]) * count


def ecb(key: bytes, data: bytes) -> bytes:
    return b"".join(map(cipher(key), blocks(data)))


def cbc(key: bytes, iv: bytes, data: bytes) -> bytes:
    encrypt = cipher(key)
    return b"".join(iv := encrypt(xor(iv, block)) for block in blocks(data))


def cfb(key: bytes, iv: bytes, data: bytes) -> bytes:
    encrypt = cipher(key)
    return b"".join(iv := xor(encrypt(iv), block) for block in blocks(data))


def ofb(key: bytes, iv: bytes, data: bytes) -> bytes:
    encrypt = cipher(key)
    return b"".join(xor(iv := encrypt(iv), block) for block in blocks(data))


def ctr(key: bytes, iv: bytes, data: bytes, width: int = 16) -> bytes:
    """Counts in the last `width` bytes."""
    fixed, first = iv[:-width], int.from_bytes(iv[-width:], "big")
    numbers = ((first + i) % 256**width for i in range(len(blocks(data))))
    return xor(data, ecb(key, b"".join(fixed + n.to_bytes(width, "big") for n in numbers)))


def reflected_times_x(value: int) -> int:
    return value >> 1 ^ REFLECTED_MODULUS * (value & 1)


def times_x(value: int) -> int:
    return (value << 1 ^ 0x87 * (value >> 127)) % (1 << 128)


def ghash_multiply(a: int, b: int) -> int:
    product = 0
    for bit in reversed(range(128)):
        product ^= a * (b >> bit & 1)
        a = reflected_times_x(a)
    return product


def ghash(key: bytes, first: bytes, second: bytes) -> bytes:
    h = int.from_bytes(ecb(key, bytes(16)), "big")
    lengths = (8 * len(first) << 64 | 8 * len(second)).to_bytes(16, "big")
    terms = blocks(zero_padded(first) + zero_padded(second) + lengths)
    total = reduce(lambda y, block: ghash_multiply(y ^ int.from_bytes(block, "big"), h), terms, 0)
    return total.to_bytes(16, "big")


def gcm(key: bytes, iv: bytes, aad: bytes, data: bytes) -> tuple[bytes, bytes]:
    """The ciphertext and the tag."""
    first = iv + b"\0\0\0\1" if len(iv) == 12 else ghash(key, b"", iv)
    stream = ctr(key, first, bytes(16) + data, width=4)
    return stream[16:], xor(stream, ghash(key, aad, stream[16:]))


def ccm(
    key: bytes, nonce: bytes, aad: bytes, data: bytes, tag_length: int = 16
) -> tuple[bytes, bytes]:
    """The ciphertext and the tag, for less than 4 GiB of additional data."""
    width = 15 - len(nonce)
    flags = 64 * bool(aad) + 8 * (tag_length // 2 - 1) + width - 1
    fields = bytes([flags]) + nonce + len(data).to_bytes(width, "big")
    if len(aad) >= 0xFF00:
        fields += b"\xff\xfe" + len(aad).to_bytes(4, "big") + aad
    elif aad:
        fields += len(aad).to_bytes(2, "big") + aad
    mac = cbc(key, bytes(16), zero_padded(fields) + zero_padded(data))[-16:]
    stream = ctr(key, bytes([width - 1]) + nonce + bytes(width), mac + data, width)
    return stream[16:], stream[:tag_length]


def xts(key: bytes, tweak: bytes, data: bytes, *, gb: bool) -> bytes:
    encrypt, mask = cipher(key[:16]), ecb(key[16:], tweak)
    done: list[bytes] = []
    for block in blocks(data):
        whole = block if len(block) == 16 else block + done[-1][len(block) :]
        done.append(xor(encrypt(xor(whole, mask)), mask))
        if gb:
            mask = reflected_times_x(int.from_bytes(mask, "big")).to_bytes(16, "big")
        else:
            mask = times_x(int.from_bytes(mask, "little")).to_bytes(16, "little")
    if len(data) % 16:
        done[-2:] = done[-1], done[-2]
    return b"".join(done)[: len(data)]


def cmac(key: bytes, data: bytes) -> bytes:
    subkey = times_x(int.from_bytes(ecb(key, bytes(16)), "big"))
    if not data or len(data) % 16:
        data, subkey = zero_padded(data + b"\x80"), times_x(subkey)
    return cbc(key, bytes(16), data[:-16] + xor(data[-16:], subkey.to_bytes(16, "big")))[-16:]
