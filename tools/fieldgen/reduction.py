"""Montgomery's reduction of a product's columns."""

from itertools import zip_longest

from tools.fieldgen.limbs import Routine
from tools.fieldgen.program import Value


class Montgomery:
    """Reduction by signed digits of p, in unsigned words.

    A negative digit -d multiplies the factor's complement instead, which adds (2^width - 1) d too
    much. The columns start from a constant that cancels all those surpluses modulo p.
    """

    def __init__(self, code: Routine) -> None:
        self.code, layout = code, code.layout
        self.base = 2**layout.width
        low = layout.prime % self.base
        # When p's low limb is all ones, the factor is the column's own low bits.
        self.low_digit = -1 if low == self.base - 1 else low
        self.digits = layout.signed_digits(layout.prime - self.low_digit)

    def empty_columns(self, later_factor: int) -> list[Value]:
        layout = self.code.layout
        negative = sum(-d * self.base**i for i, d in enumerate(self.digits) if d < 0)
        start = -negative * (layout.radix - 1) * pow(later_factor, -1, layout.prime) % layout.prime
        return [self.code.constant(limb) for limb in layout.limbs(start) + [0] * layout.count]

    def starting_below(self, subtracted: list[Value]) -> list[Value]:
        """Empty columns less these, with a multiple of p that keeps each from going below zero."""
        code, used = self.code, [column for column in subtracted if column.high]
        padding = code.layout.padding([column.high for column in used])
        columns = self.empty_columns(1)
        for i, (pad, column) in enumerate(zip(padding, used, strict=True)):
            columns[i] = code.sub(code.constant(columns[i].number + pad), column)
        return columns

    def reduced(self, columns: list[Value]) -> list[Value]:
        code, layout = self.code, self.code.layout
        code.unreduced = list(columns)
        for i in range(layout.count):
            code.stage = f"reducing column {i}"
            if self.low_digit == -1:
                factor = code.low_bits_for_multiplier(columns[i], layout.width)
                carry = code.shift_right(columns[i], layout.width)
                columns[i + 1] = code.add(columns[i + 1], carry)
            else:
                factor = code.cancel_low_bits(columns, i, self.low_digit, layout.width)
            opposite = code.complement(factor, layout.width)
            for j, digit in enumerate(self.digits):
                multiplier = opposite if digit < 0 else factor
                code.multiply_into(columns, i + j, multiplier, code.constant(abs(digit)))
        return columns[layout.count :]


class Paired(Montgomery):
    """For p + 1 = (1 - 2^shift B) q, where B is the limbs' base and q's digits are powers of two.

    Each column's factor is combined with the one before, and then meets half as many digits.
    The combination is complemented, which keeps it positive.
    """

    def __init__(self, code: Routine, shift: int, quotient: dict[int, int]) -> None:
        super().__init__(code)
        self.shift, self.quotient = shift, quotient

    def empty_columns(self, later_factor: int) -> list[Value]:
        layout = self.code.layout
        surplus = sum(d * self.base**j for j, d in self.quotient.items()) * (layout.radix - 1)
        start = layout.limbs(surplus * pow(later_factor, -1, layout.prime) % layout.prime)
        subtracted = {j: d for j, d in self.quotient.items() if d > 0}
        largest = sum(subtracted.values()) * (self.base << self.shift + 1)
        padding = layout.padding([largest] * (max(subtracted) + layout.count + 1))
        columns = zip_longest(start, padding, [0] * 2 * layout.count, fillvalue=0)
        return [self.code.constant(sum(parts)) for parts in columns]

    def reduced(self, columns: list[Value]) -> list[Value]:
        code, layout = self.code, self.code.layout
        code.unreduced, combined = list(columns), code.constant(0)
        for i in range(layout.count):
            code.stage = f"reducing column {i}"
            factor = code.low_bits(columns[i], layout.width)
            columns[i + 1] = code.add(columns[i + 1], code.shift_right(columns[i], layout.width))
            self.spread(columns, i, code.add(combined, code.complement(factor, layout.width)))
            combined = code.shift_left(factor, self.shift)
        self.spread(columns, layout.count, combined)
        return columns[layout.count :]

    def spread(self, columns: list[Value], index: int, combined: Value) -> None:
        for j, digit in self.quotient.items():
            term = self.code.shift_left(combined, abs(digit).bit_length() - 1)
            join = self.code.sub if digit > 0 else self.code.add
            columns[index + j] = join(columns[index + j], term)


def cheapest(code: Routine) -> Montgomery:
    """Pairing pays in lanes, where a shift costs as much as a product."""
    plain = Montgomery(code)
    digits = [(j, d) for j, d in enumerate(plain.digits) if d]
    quotient = dict(digits[::2])
    if code.machine.in_lanes and plain.low_digit == -1 and len(quotient) > 1:
        for shift in range(code.layout.width):
            paired = [x for j, d in quotient.items() for x in ((j, d), (j + 1, -d << shift))]
            if paired == digits and all(d.bit_count() == 1 for d in quotient.values()):
                return Paired(code, shift, quotient)
    return plain
