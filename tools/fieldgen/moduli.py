"""Primes as users describe them."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

MAX_BITS = 1024
TERM = r"(?:2\^\d{1,4}|0x[0-9a-f]{1,256}|\d{1,309})"


class RefusedError(Exception):
    """The generator cannot do what was asked, for the stated reason."""


@dataclass(frozen=True)
class Modulus:
    name: str
    about: str
    value: int
    lanes: bool
    dots: tuple[int, ...] = ()
    feature: str = ""


def parse_prime(text: str) -> int:
    """Reads a sum such as `2^255 - 19`, whose terms may also be decimal or 0x numbers."""
    compact = "".join(text.lower().replace("**", "^").split())
    if not re.fullmatch(rf"{TERM}([+-]{TERM})*", compact):
        raise RefusedError(f"cannot read {text!r}: write a number or a sum such as 2^255-19")
    value = 0
    for sign, term in re.findall(rf"([+-]?)({TERM})", compact):
        size = 1 << int(term[2:]) if "^" in term else int(term, 16 if "x" in term else 10)
        value += -size if sign == "-" else size
    if not 2**64 < value < 2**MAX_BITS:
        raise RefusedError(f"{text} is not between 2^64 and 2^{MAX_BITS}")
    if any(pow(base, value - 1, value) != 1 for base in (2, 3, 5, 7, 11, 13)):
        raise RefusedError(f"{text} is not prime")
    return value


def shipped_moduli() -> list[Modulus]:
    tables = tomllib.loads(Path(__file__).with_name("moduli.toml").read_text(encoding="utf-8"))
    return [
        Modulus(
            name,
            row["about"],
            parse_prime(row["value"]),
            row.get("lanes", False),
            tuple(row.get("dots", ())),
            row.get("feature", ""),
        )
        for name, row in tables.items()
    ]


def require_256_bits(p: int) -> None:
    if p.bit_length() != 256:
        raise RefusedError(f"the 4x64 layout needs a 256-bit prime, not one of {p.bit_length()}")


def split(value: int, width: int, count: int) -> list[int]:
    """Limbs, least significant first; the last holds all that remains."""
    low = [value >> (width * i) & ((1 << width) - 1) for i in range(count - 1)]
    return [*low, value >> (width * (count - 1))]
