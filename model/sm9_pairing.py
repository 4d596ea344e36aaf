"""SM9's groups and its R-ate pairing (GB/T 38635.1), computed as they are defined."""

from dataclasses import dataclass

from model.curves import Affine, Curve, to_bytes

T = 0x600000000058F98A
P = 36 * T**4 + 36 * T**3 + 24 * T**2 + 6 * T + 1
N = 36 * T**4 + 36 * T**3 + 18 * T**2 + 6 * T + 1
P1 = (
    0x93DE051D62BF718FF5ED0704487D01D6E1E4086909DC3280E8C4E4817C66DDDD,
    0x21FE8DDA4F21E607631065125C395BBC1C1C00CBFA6024350C464CD70A3EA616,
)
G1 = Curve("sm9", P, 0, 5, N, P1)


@dataclass(frozen=True)
class Element:
    """A polynomial modulo x^n + 2, lowest term first. With n = 2, x is u; with 12 it is w."""

    terms: tuple[int, ...]

    def __add__(self, other: "Element") -> "Element":
        return Element(tuple((a + b) % P for a, b in zip(self.terms, other.terms, strict=True)))

    def __sub__(self, other: "Element") -> "Element":
        return self + other.scaled(-1)

    def __mul__(self, other: "Element") -> "Element":
        n = len(self.terms)
        product = [0] * (2 * n)
        for i, a in enumerate(self.terms):
            for j, b in enumerate(other.terms):
                product[i + j] += a * b
        return Element(tuple((product[i] - 2 * product[i + n]) % P for i in range(n)))

    def __pow__(self, exponent: int) -> "Element":
        result = self
        for bit in f"{exponent:b}"[1:]:
            result = result * result * self if bit == "1" else result * result
        return result

    def scaled(self, factor: int) -> "Element":
        return Element(tuple(term * factor % P for term in self.terms))

    def over(self, other: "Element") -> "Element":
        """The quotient, in the field of degree 2."""
        a, b = other.terms
        return (self * Element((a, -b))).scaled(pow(a * a + 2 * b * b, -1, P))

    def to_bytes(self) -> bytes:
        """Highest term first at each level of the tower w^3 = v, v^2 = u."""
        order = (1, 0) if len(self.terms) == 2 else (11, 5, 8, 2, 10, 4, 7, 1, 9, 3, 6, 0)
        return b"".join(to_bytes(self.terms[i]) for i in order)


# A point of the twist y^2 = x^3 + 5u. It stands for (x / w^2, y / w^3) on the curve.
Twisted = tuple[Element, Element]
TWIST_B = Element((0, 5))
P2 = (
    Element(
        (
            0x3722755292130B08D2AAB97FD34EC120EE265948D19C17ABF9B7213BAF82D65B,
            0x85AEF3D078640C98597B6027B441A01FF1DD2C190F5E93C454806C11D8806141,
        )
    ),
    Element(
        (
            0xA7CF28D519BE3DA65F3170153D278FF247EFBA98A71A08116215BBA5C999A7C7,
            0x17509B092E845C1266BA0D262CBEE6ED0736A96FA347C8BD856DC76B84EBEB96,
        )
    ),
)


def twisted_bytes(point: Twisted) -> bytes:
    return b"\x04" + point[0].to_bytes() + point[1].to_bytes()


def slope(first: Twisted, second: Twisted) -> Element:
    (x1, y1), (x2, y2) = first, second
    return (x1 * x1).scaled(3).over(y1.scaled(2)) if first == second else (y2 - y1).over(x2 - x1)


def add(first: Twisted, second: Twisted) -> Twisted:
    """Raises ValueError if the sum is the point at infinity."""
    gradient = slope(first, second)
    x = gradient * gradient - first[0] - second[0]
    return x, gradient * (first[0] - x) - first[1]


def multiple(k: int, point: Twisted = P2) -> Twisted:
    total = point
    for bit in f"{k:b}"[1:]:
        total = add(total, total)
        total = add(total, point) if bit == "1" else total
    return total


def line(first: Twisted, second: Twisted, at: Affine) -> Element:
    """The line through both points, times w^3, which the final power removes."""
    gradient, terms = slope(first, second), [0] * 12
    terms[0], terms[6] = (gradient * first[0] - first[1]).terms
    terms[2], terms[8] = gradient.scaled(-at[0]).terms
    terms[3] = at[1]
    return Element(tuple(terms))


def pairing(point: Affine, twisted: Twisted) -> Element:
    value, total = Element((1, *[0] * 11)), twisted
    for bit in f"{6 * T + 2:b}"[1:]:
        value, total = value * value * line(total, total, point), add(total, total)
        if bit == "1":
            value, total = value * line(total, twisted, point), add(total, twisted)
    # On G2, the Frobenius map is multiplication by p.
    for other in (multiple(P % N, twisted), multiple(-P * P % N, twisted)):
        value, total = value * line(total, other, point), add(total, other)
    return value ** ((P**12 - 1) // N)
