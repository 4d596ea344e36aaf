"""Words and carries as exact linear forms, along one path through a routine's selections.

A product of two argument words is a single unknown, which keeps everything linear. A carry is an
unknown from 0 to 1. Wherever a routine throws one away, or throws away a word, the machine tries to
show what it must have been.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from tools.fieldgen.proof.facts import Facts, Form, form

WORD = 2**64


class UnprovedError(Exception):
    """The routine is wrong, or right for a reason that this prover cannot see."""


@dataclass
class Flag:
    value: Form
    was_read: bool = False


def ceiling(word: Form, otherwise: int = WORD - 1) -> int:
    return next(bound for bound in (word.constant, word.highest, otherwise) if bound is not None)


class Machine:
    def __init__(self, choices: Iterator[int], p: int, names: str, count: int) -> None:
        """Each argument is `count` numbers below p, word after word."""
        self.facts = Facts()
        bounds = [WORD - 1, WORD - 1, WORD - 1, p // WORD**3] * count
        self.arguments = {name: [self.facts.unknown(bound) for bound in bounds] for name in names}
        self._is_long = count > 1
        self.last_sum: tuple[Form, ...] = ()
        self._choices = choices
        self._flags: dict[str, Flag] = {}
        self._products: dict[tuple[int, ...], Form] = {}
        self._splits: dict[str, tuple[Form, Form]] = {}
        self._decided: dict[str, int] = {}
        # Montgomery's factors are made from these, and their products cancel them.
        self._factored: list[Form] = []
        self._cancelled: list[tuple[Form, Form]] = []
        self._sums: list[tuple[Form, Form, Form]] = []

    def split(self, value: Form, bits: int, highest: int = WORD - 1) -> tuple[Form, Form]:
        """The low bits and the rest, of a value from 0 to `highest`."""
        if (constant := value.constant) is not None:
            return form(constant % 2**bits), form(constant >> bits)
        if highest < 2**bits:
            return Form(value.terms, highest), form(0)
        if (key := f"{sorted(value.terms.items())} {bits}") not in self._splits:
            high = self.facts.unknown(highest >> bits)
            bound = self.facts.bounded_for_now if self._is_long else self.facts.bounded
            self._splits[key] = bound(value - high * 2**bits, 2**bits - 1), high
        return self._splits[key]

    def argument_product(self, x: Form, y: Form) -> Form:
        words = [word for argument in self.arguments.values() for word in argument]
        if x not in words or y not in words:
            raise UnprovedError("a product of two words that are not arguments")
        if (key := tuple(sorted((words.index(x), words.index(y))))) not in self._products:
            self._products[key] = self.facts.unknown(ceiling(x) * ceiling(y))
        return self._products[key]

    def multiply(self, x: Form, y: Form) -> tuple[Form, Form]:
        if x.constant is not None:
            x, y = y, x
        if y.constant is None:
            return self.split(self.argument_product(x, y), 64, ceiling(x) * ceiling(y))
        low, high = self.split(x * y.constant, 64, (WORD - 1) ** 2)
        if self._is_long:
            # Only the ranges of Montgomery's factors matter to the end. `add` sees words cancel.
            self.facts.bounded(x, WORD - 1)
            return low, high
        for word in self._factored:
            if (difference := (low - word).over(WORD)) is not None:
                self.facts.learn_if_zero(difference)
            if (quotient := (low + word).over(WORD)) is not None:
                self._cancelled.append((word, quotient))
                self._match_carries()
        self._factored.append(x)
        return low, high

    def add(self, x: Form, y: Form, carry: Form) -> tuple[Form, Form]:
        word, carry = self.split(x + y + carry, 64, ceiling(x) + ceiling(y) + ceiling(carry, 1))
        self._sums.append((x, y, carry))
        self.last_sum = x, word
        self._match_carries()
        if (quotient := word.over(WORD)) is not None:
            # The only word that is a multiple of 2^64 is 0.
            self.facts.assume_zero(quotient)
            return form(0), carry
        return word, carry

    def _match_carries(self) -> None:
        """A word plus what cancels it is 0 or 2^64. Some carry out of that word tells which."""
        for word, quotient in self._cancelled.copy():
            carries = (carry for x, y, carry in reversed(self._sums) if word in (x, y))
            if any(self.facts.learn_if_zero(quotient - carry) for carry in carries):
                self._cancelled.remove((word, quotient))

    def subtract(self, x: Form, y: Form, borrow: Form) -> tuple[Form, Form]:
        if x == y:
            borrow = form(self.decide(borrow))
        word, carry = self.add(x, form(WORD - 1) - y, form(1) - borrow)
        return word, form(1) - carry

    def decide(self, bit: Form) -> int:
        """The bit's value on this path."""
        if bit.constant is not None:
            return bit.constant
        if (key := str(sorted(bit.terms.items()))) not in self._decided:
            self._decided[key] = next(self._choices)
            self.facts.assume_zero(bit - self._decided[key])
        return self._decided[key]

    def mask(self, x: Form, y: Form) -> Form:
        if y.constant == 1 and x.constant is None:
            return form(self.decide(self.split(x, 1)[0]))
        if x.constant is None or y.constant is None:
            raise UnprovedError("an AND with a word that is not a mask")
        return form(x.constant & y.constant)

    def settle(self, bit: Form) -> None:
        """Learns the value of something that is 0 or 1, if its range or its parity fixes it."""
        facts = self.facts
        if bit.constant is not None or facts.learn_if_zero(bit) or facts.learn_if_zero(bit - 1):
            return
        if (parity := facts.remainder(bit, 2).constant) is not None:
            facts.assume_zero(bit - parity)

    def read_flag(self, name: str) -> Form:
        if name not in self._flags:
            raise UnprovedError(f"the {name} flag is read while it is undefined")
        self._flags[name].was_read = True
        return self._flags[name].value

    def write_flag(self, name: str, value: Form | None) -> None:
        """None leaves it undefined."""
        if (old := self._flags.pop(name, None)) and not old.was_read:
            self.settle(old.value)
        if value is not None:
            self._flags[name] = Flag(value)
