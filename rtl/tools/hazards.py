"""Finds rows that the pipeline would run differently from how they read.

The hardware never stalls. A row issued in cycle t adds and fetches its factors in t, multiplies
in t+1, and in t+2 fetches its subtrahends, reduces and writes. Only a factor can take a result
in the cycle that computes it, and only in place of a register. The controller, which fetches a row
in t-1, learns the outcome of a test or an expectation in t+1.
"""

from collections.abc import Iterator

from rtl.tools.schedule import Routine, Row, is_entry

REACH = 2  # rows further apart than this are never in the pipeline together


def _windows(routines: dict[str, Routine], name: str, start: int, size: int) -> Iterator[list[Row]]:
    """Every run of `size` rows from this one, through every routine that may follow."""
    routine = routines[name]
    rows = routine.rows[start : start + size]
    if len(rows) == size or not routine.successors:
        yield rows
        return
    for successor in routine.successors:
        for rest in _windows(routines, successor, 0, size - len(rows)):
            yield rows + rest


def _reads(names: list[str], target: str) -> bool:
    return target in names or (is_entry(target) and f"{target[0]}[d]" in names)


def _summed(row: Row) -> list[str]:
    return ["X", "D"] if "(X+D)" in row.factors() else []


def _conflicts(rows: list[Row]) -> Iterator[str]:
    """What goes wrong between the first row and those after it."""
    first = rows[0]
    if len(first.entries()) > 1:
        yield f"line {first.line}: the table has one read port"
    if first.addition and first.addition.target in _summed(first):
        yield f"line {first.line}: (X+D) cannot take {first.addition.target} from its own row"
    expecting = first.does("expect_zero", "expect_nonzero")
    if expecting and any(row.does("output", "load key") for row in rows[1:2]):
        yield f"line {rows[1].line}: takes effect before line {first.line} can refuse"
    if first.does("divide", "draw k0", "draw k1") and not any(r.does("wait") for r in rows[1:2]):
        yield f"line {first.line}: needs a `wait` after it"
    if not first.product:
        return
    target = first.product.target
    for distance, row in enumerate(rows[1:], 1):
        added = row.addition.target if row.addition else None
        forwarded = distance == 2 and not is_entry(target)
        early = row.terms() + _summed(row) + ([] if forwarded else row.factors())
        if _reads(early, target):
            yield f"line {row.line}: reads {target} before line {first.line} delivers it"
        if distance == 1 and added == target:
            yield f"line {row.line}: its {target} is overwritten late by line {first.line}"
        if distance == 1 and added in first.subtrahends():
            yield f"line {row.line}: overwrites {added} before line {first.line} subtracts it"


def hazards(routines: dict[str, Routine]) -> list[str]:
    late_tests = {
        f"line {row.line}: the routine ends before this test does"
        for routine in routines.values()
        for row in routine.rows[-REACH:]
        if row.does("test")
    }
    return sorted(
        late_tests
        | {
            conflict
            for name, routine in routines.items()
            for start in range(len(routine.rows))
            for window in _windows(routines, name, start, REACH + 1)
            for conflict in _conflicts(window)
        }
    )
