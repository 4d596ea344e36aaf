"""Exact linear reasoning about integers.

Ranges come from z3's simplex over the rationals: an integer strictly between -1 and 1 is 0.
Congruences come from elimination among the equations found that way.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

import z3

ONE = 0
# Enough for a reduction step, or three subtractions of five words.
PASSING_BOUNDS = 32


@dataclass(frozen=True)
class Form:
    """Integer coefficients by the number of their unknown. Number 0 is the constant 1.

    `highest` is a bound that is known without the solver. Arithmetic on forms forgets it.
    """

    terms: dict[int, int]
    highest: int | None = field(default=None, compare=False)

    def __add__(self, other: "Form | int") -> "Form":
        terms = self.terms.copy()
        for unknown, coefficient in form(other).terms.items():
            terms[unknown] = terms.get(unknown, 0) + coefficient
        return Form({unknown: c for unknown, c in terms.items() if c})

    def __sub__(self, other: "Form | int") -> "Form":
        return self + form(other) * -1

    def __mul__(self, factor: int) -> "Form":
        return Form({unknown: c * factor for unknown, c in self.terms.items() if factor})

    def __mod__(self, modulus: int) -> "Form":
        return Form({unknown: c % modulus for unknown, c in self.terms.items() if c % modulus})

    def over(self, divisor: int) -> "Form | None":
        """The quotient, if the coefficients show it to be whole."""
        if (self % divisor).terms:
            return None
        return Form({unknown: c // divisor for unknown, c in self.terms.items()})

    @property
    def constant(self) -> int | None:
        return self.terms.get(ONE, 0) if self.terms.keys() <= {ONE} else None


def form(value: Form | int) -> Form:
    return value if isinstance(value, Form) else Form({ONE: value} if value else {})


def total(words: Iterable[Form]) -> Form:
    return sum((word * 2 ** (64 * i) for i, word in enumerate(words)), form(0))


class Facts:
    def __init__(self) -> None:
        self._solver = z3.SolverFor("QF_LRA")
        self._unknowns = 0
        self._zeros: list[Form] = []
        self._passing: deque[tuple[Form, int]] = deque(maxlen=PASSING_BOUNDS)

    def _text(self, value: Form) -> str:
        def term(unknown: int, c: int) -> str:
            number = f"{c}.0" if c > 0 else f"(- {-c}.0)"
            return f"(* {number} x{unknown})" if unknown else number

        return f"(+ 0.0 0.0 {' '.join(term(*pair) for pair in value.terms.items())})"

    def _require_not_negative(self, value: Form) -> None:
        self._solver.from_string(f"(assert (>= {self._text(value)} 0.0))")

    def unknown(self, highest: int) -> Form:
        """A new integer from 0 to `highest`."""
        self._unknowns += 1
        self._solver.from_string(f"(declare-const x{self._unknowns} Real)")
        return self.bounded(Form({self._unknowns: 1}, highest), highest)

    def start_again(self, words: list[Form], highest: int) -> list[Form]:
        """Equal unknowns, of which the solver knows only that their total is at most `highest`."""
        self._solver = z3.SolverFor("QF_LRA")
        self._passing.clear()
        names = range(1, self._unknowns + 1)
        self._solver.from_string("".join(f"(declare-const x{name} Real)" for name in names))
        fresh = [self.unknown(2**64 - 1) for _ in words]
        self._zeros += [new - old for new, old in zip(fresh, words, strict=True)]
        self.bounded(total(fresh), highest)
        return fresh

    def bounded(self, value: Form, highest: int) -> Form:
        self._require_not_negative(value)
        self._require_not_negative(form(highest) - value)
        return value

    def bounded_for_now(self, value: Form, highest: int) -> Form:
        """A bound that is soon forgotten. Knowing less is sound, and keeps a long proof quick."""
        self._passing.append((value, highest))
        return value

    def assume_zero(self, value: Form) -> None:
        self._zeros.append(self.bounded(value, 0))

    def may_be_positive(self, value: Form) -> bool:
        self._solver.push()
        for passing, highest in self._passing:
            self.bounded(passing, highest)
        self._require_not_negative(value - 1)
        answer = self._solver.check()
        self._solver.pop()
        return bool(answer != z3.unsat)

    def learn_if_zero(self, value: Form) -> bool:
        if is_zero := not (self.may_be_positive(value) or self.may_be_positive(value * -1)):
            self.assume_zero(value)
        return is_zero

    def remainder(self, value: Form, prime: int) -> Form:
        """What is left of `value` modulo the prime and everything known to be 0."""
        pivots: dict[int, Form] = {}

        def reduced(row: Form) -> Form:
            row %= prime
            while shared := row.terms.keys() & pivots.keys():
                row = (row - pivots[max(shared)] * row.terms[max(shared)]) % prime
            return row

        for zero in self._zeros:
            if newest := max((row := reduced(zero)).terms, default=ONE):
                pivots[newest] = row * pow(row.terms[newest], -1, prime) % prime
        return reduced(value)
