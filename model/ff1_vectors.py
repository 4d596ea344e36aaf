"""The rows of vectors/ff1.json. A radix is 4 bytes in hex, and a numeral 2."""

import struct
from collections.abc import Iterator
from random import Random

from model import ff1

# The shortest values, and halves on each side of a limb, of one block and of 255 numerals.
LENGTHS = {
    2: (20, 63, 64, 65, 193, 520),
    10: (6, 7, 11, 16, 18, 19, 57, 58),
    36: (4, 19, 40),
    256: (3, 8, 24, 25, 31, 58),
    20902: (2, 3),
    65535: (2, 13, 40),
    65536: (2, 5, 40),
}


def values(rng: Random) -> Iterator[dict[str, str | bool]]:
    for radix, lengths in LENGTHS.items():
        for i, n in enumerate(lengths):
            key, tweak = rng.randbytes(16), rng.randbytes(rng.choice((0, 7, 11, 16, 40)))
            plain = [radix - 1 if i == 1 else rng.randrange(radix) for _ in range(n)]
            yield {
                "key": key.hex(),
                "radix": radix.to_bytes(4).hex(),
                "tweak": tweak.hex(),
                "plaintext": struct.pack(f">{n}H", *plain).hex(),
                "ciphertext": struct.pack(f">{n}H", *ff1.encrypt(key, radix, tweak, plain)).hex(),
            }
