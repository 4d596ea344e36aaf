"""Polynomials modulo a prime, to show that a routine computes what it claims for every input."""

from collections import defaultdict
from dataclasses import dataclass

Monomial = tuple[str, ...]


@dataclass(frozen=True)
class Polynomial:
    prime: int
    terms: dict[Monomial, int]

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return self._collect([*self.terms.items(), *other.terms.items()])

    def __sub__(self, other: "Polynomial") -> "Polynomial":
        return self + other * -1

    def __mul__(self, other: "Polynomial | int") -> "Polynomial":
        factors = {(): other} if isinstance(other, int) else other.terms
        return self._collect(
            [
                (tuple(sorted(left + right)), a * b)
                for left, a in self.terms.items()
                for right, b in factors.items()
            ]
        )

    def over(self, divisor: int) -> "Polynomial":
        return self * pow(divisor, -1, self.prime)

    def _collect(self, terms: list[tuple[Monomial, int]]) -> "Polynomial":
        sums: dict[Monomial, int] = defaultdict(int)
        for monomial, coefficient in terms:
            sums[monomial] = (sums[monomial] + coefficient) % self.prime
        return Polynomial(self.prime, {monomial: c for monomial, c in sums.items() if c})
