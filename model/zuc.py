"""ZUC-128 with 128-EEA3 and 128-EIA3 (GB/T 33133), and the ZUC-256 of 2018 with its MACs."""

from collections.abc import Iterator
from functools import reduce
from itertools import count, islice
from operator import xor

from model.sm4 import circulant

P = 2**31 - 1

# S0 is three Feistel rounds on nibbles, and S1 an affine map of the inverse in FIELD.
FEISTEL = ("9f0eff2a040c7539", "8d6570c4b1eaf392", "26a60daf33d509cd")
FIELD = 0x18B  # x^8 + x^7 + x^3 + x + 1
COLUMNS = (0x97, 0x3E, 0x6D, 0xCB, 0xEE, 0xDD, 0xBB, 0x77)

D_128 = "44d7 26bc 626b 135e 5789 35e2 7135 09af 4d78 2f13 6bc4 1af1 5e26 3c4d 789a 47ac"
# By the tag's length in bytes, which is 0 for the cipher.
D_256 = {
    length: bytes.fromhex(start + "2a6d4040404040404040521030")
    for length, start in {0: "222f24", 4: "222f25", 8: "232f24", 16: "232f25"}.items()
}


def s0(byte: int) -> int:
    left, right = divmod(byte, 16)
    for box in FEISTEL:
        left, right = right, left ^ int(box[right], 16)
    return circulant(right << 4 | left, 8, [5])


def s1(byte: int) -> int:
    inverse = 1
    for _ in range(254):
        product = 0
        for bit in reversed(range(8)):
            product = product << 1 ^ FIELD * (product >> 7) ^ inverse * (byte >> bit & 1)
        inverse = product
    return reduce(xor, (column for i, column in enumerate(COLUMNS) if inverse >> i & 1), 0x55)


BOXES = [bytes(map(box, range(256))) for box in (s0, s1)]


def substitute(word: int) -> int:
    return int.from_bytes(bytes(BOXES[i % 2][byte] for i, byte in enumerate(word.to_bytes(4))))


def load_128(key: bytes, iv: bytes) -> list[int]:
    return [k << 23 | int(d, 16) << 8 | v for k, d, v in zip(key, D_128.split(), iv, strict=True)]


def unpack_iv(iv: bytes) -> bytes:
    """ZUC-256's 184 bits as 17 bytes and 8 values of 6 bits."""
    return iv[:17] + bytes(int.from_bytes(iv[17:]) >> 42 - 6 * i & 63 for i in range(8))


def load_256(k: bytes, iv: bytes, tag_length: int) -> list[int]:
    v = iv if len(iv) == 25 else unpack_iv(iv)
    fields = [
        *((k[i], 0, k[21 + i], k[16 + i]) for i in range(5)),
        (v[0], v[17], k[5], k[26]),
        (v[1], v[18], k[6], k[27]),
        (v[10], v[19], k[7], v[2]),
        (k[8], v[20], v[3], v[11]),
        (k[9], v[21], v[12], v[4]),
        (v[5], v[22], k[10], k[28]),
        (k[11], v[23], v[6], v[13]),
        (k[12], v[24], v[7], v[14]),
        (k[13], 0, v[15], v[8]),
        (k[14], k[31] >> 4, v[16], v[9]),
        (k[15], k[31] & 15, k[30], k[29]),
    ]
    pairs = zip(fields, D_256[tag_length], strict=True)
    return [a << 23 | (b | d) << 16 | c << 8 | e for (a, b, c, e), d in pairs]


def words(s: list[int]) -> Iterator[int]:
    """The key stream of a loaded register."""
    r1 = r2 = 0
    for step in count():
        high, low = [cell >> 15 for cell in s], [cell & 0xFFFF for cell in s]
        x0 = high[15] << 16 | low[14]
        x1, x2, x3 = (low[i + 2] << 16 | high[i] for i in (9, 5, 0))
        w = ((x0 ^ r1) + r2) % 2**32
        w1, w2 = divmod((r1 + x1) % 2**32, 2**16), divmod(r2 ^ x2, 2**16)
        r1 = substitute(circulant(w1[1] << 16 | w2[0], 32, (0, 2, 10, 18, 24)))
        r2 = substitute(circulant(w2[1] << 16 | w1[0], 32, (0, 8, 14, 22, 30)))
        total = 2**15 * s[15] + 2**17 * s[13] + 2**21 * s[10] + 2**20 * s[4] + 257 * s[0]
        s = [*s[1:], (total + (w >> 1 if step < 32 else 0)) % P or P]
        if step > 32:
            yield w ^ x3


def key_stream(key: bytes, iv: bytes, length: int, tag_length: int = 0) -> bytes:
    cells = load_128(key, iv) if len(key) == 16 else load_256(key, iv, tag_length)
    return b"".join(word.to_bytes(4) for word in islice(words(cells), length // 4 + 1))[:length]


def apply(key: bytes, iv: bytes, data: bytes, bits: int) -> bytes:
    """The first `bits` bits encrypted, and zeros for the rest."""
    spare = 8 * len(data) - bits
    mixed = int.from_bytes(data) ^ int.from_bytes(key_stream(key, iv, len(data)))
    return (mixed >> spare << spare).to_bytes(len(data))


def mac(key: bytes, iv: bytes, message: bytes, bits: int, tag_length: int) -> bytes:
    t, length = 8 * tag_length, len(message) + 32
    stream = int.from_bytes(key_stream(key, iv, length, tag_length))
    ones = [i for i in range(bits) if message[i // 8] << i % 8 & 0x80]
    if len(key) == 16:
        starts = [*ones, bits, 32 * (-(-bits // 32) + 1)]
    else:
        starts = [0, *(t + i for i in ones), t + bits]
    windows = (stream >> 8 * length - t - start for start in starts)
    return (reduce(xor, windows) & (1 << t) - 1).to_bytes(tag_length)


def eea3_iv(counter: int, bearer: int, direction: int) -> bytes:
    return 2 * (counter << 32 | bearer << 27 | direction << 26).to_bytes(8)


def eia3_iv(counter: int, bearer: int, direction: int) -> bytes:
    half = counter << 32 | bearer << 27
    return half.to_bytes(8) + (half ^ direction << 63 ^ direction << 15).to_bytes(8)
