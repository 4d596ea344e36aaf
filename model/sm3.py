"""SM3 (GB/T 32905), with HMAC and the key derivation function of SM2."""

import struct

MASK = 0xFFFFFFFF
IV = (
    *(0x7380166F, 0x4914B2B9, 0x172442D7, 0xDA8A0600),
    *(0xA96F30BC, 0x163138AA, 0xE38DEE4D, 0xB0FB0E4E),
)


def rotate(word: int, count: int) -> int:
    count %= 32
    return (word << count | word >> (32 - count)) & MASK


def compress(state: tuple[int, ...], block: bytes) -> tuple[int, ...]:
    w = list(struct.unpack(">16I", block))
    for j in range(16, 68):
        x = w[j - 16] ^ w[j - 9] ^ rotate(w[j - 3], 15)
        w.append(x ^ rotate(x, 15) ^ rotate(x, 23) ^ rotate(w[j - 13], 7) ^ w[j - 6])
    a, b, c, d, e, f, g, h = state
    for j in range(64):
        if j < 16:
            constant, ff, gg = 0x79CC4519, a ^ b ^ c, e ^ f ^ g
        else:
            constant, ff, gg = 0x7A879D8A, a & b | a & c | b & c, e & f | ~e & g
        ss1 = rotate((rotate(a, 12) + e + rotate(constant, j)) & MASK, 7)
        tt1 = (ff + d + (ss1 ^ rotate(a, 12)) + (w[j] ^ w[j + 4])) & MASK
        tt2 = (gg + h + ss1 + w[j]) & MASK
        a, b, c, d = tt1, a, rotate(b, 9), c
        e, f, g, h = tt2 ^ rotate(tt2, 9) ^ rotate(tt2, 17), e, rotate(f, 19), g
    return tuple(old ^ new for old, new in zip(state, (a, b, c, d, e, f, g, h), strict=True))


def sm3(message: bytes) -> bytes:
    padded = message + b"\x80" + bytes(-(len(message) + 9) % 64)
    padded += struct.pack(">Q", 8 * len(message))
    state: tuple[int, ...] = IV
    for start in range(0, len(padded), 64):
        state = compress(state, padded[start : start + 64])
    return struct.pack(">8I", *state)


def hmac_sm3(key: bytes, message: bytes) -> bytes:
    block = (sm3(key) if len(key) > 64 else key).ljust(64, b"\0")
    inner = sm3(bytes(byte ^ 0x36 for byte in block) + message)
    return sm3(bytes(byte ^ 0x5C for byte in block) + inner)


def kdf(secret: bytes, length: int) -> bytes:
    counters = range(1, (length + 31) // 32 + 1)
    return b"".join(sm3(secret + struct.pack(">I", counter)) for counter in counters)[:length]
