"""Runs the t-test or the fault campaign with and without its option, and prints a table."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing

from rtl.assess import faults, leakage
from rtl.assess.device import Device, SimulatorError

# The cycles at the ends of a blinded operation, which load, split or output a whole secret.
OPENING, CLOSING = 45, 30
# In between, a signature adds 1 to the whole key, twice, and starts to divide it by a mask.
KEY_CYCLES = 24
# Without an option, a few runs are enough to show the failure.
CONTROL_TRACES, CONTROL_FLIPS = 15, 100


class DefenceError(Exception):
    """An option does not do its job, or the test cannot tell it from its absence."""


def _spans(cycles: list[int]) -> str:
    starts = [cycle for cycle in cycles if cycle - 1 not in cycles]
    ends = [cycle for cycle in cycles if cycle + 1 not in cycles]
    return ", ".join(f"{a}-{b}" if a < b else f"{a}" for a, b in zip(starts, ends, strict=True))


def leakage_rows(operations: list[str], traces: int) -> Iterator[str]:
    yield "| Operation | Blind | Traces | Cycles | Failing | Largest t: sum, signal | Which |"
    for operation in operations:
        for blind, count in ((0, CONTROL_TRACES), (1, traces)):
            with closing(Device("signer-hardened" if blind else "signer")) as device:
                scores = leakage.t_test(device, operation, count)
            cycles, failing = len(scores.total), scores.leaking()
            middle = slice(OPENING, cycles - CLOSING)
            largest = f"{max(scores.total[middle]):.1f}, {max(scores.signal[middle]):.1f}"
            cells = operation, blind, 4 * count, cycles, len(failing), largest
            yield f"| {' | '.join(map(str, cells))} | {_spans(failing) if blind else ''} |"
            between = sum(OPENING < cycle <= cycles - CLOSING for cycle in failing)
            leaks = between > (KEY_CYCLES if operation == "sign" else 0)
            if leaks == bool(blind):
                raise DefenceError(f"{operation} {'fails' if leaks else 'passes'} the t-test")


def fault_rows(operations: list[str], flips: int, narrow: bool) -> Iterator[str]:
    yield f"| Operation | Check | Register bits | Flips | {' | '.join(faults.VERDICTS)} |"
    bench = "signer-narrow" if narrow else "signer"
    for operation in operations:
        for check, count in ((0, min(flips, CONTROL_FLIPS)), (1, flips)):
            with closing(Device(f"{bench}-hardened" if check else bench)) as device:
                bits = sum(register.bits for register in faults.registers(device))
                verdicts = faults.campaign(faults.Target(device, operation, bool(check)), count)
            cells = operation, check, bits, count, *(verdicts[name] for name in faults.VERDICTS)
            yield f"| {' | '.join(map(str, cells))} |"
            if check and verdicts["wrong"]:
                raise DefenceError(f"a wrong result of {operation} left the core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    tests = parser.add_subparsers(dest="test", required=True)
    for name, known in (("leakage", leakage.OPERATIONS), ("faults", faults.OPERATIONS)):
        test = tests.add_parser(name)
        test.add_argument("runs", type=int, help="traces in each group, or flips")
        test.add_argument("--operations", nargs="+", choices=list(known), default=list(known))
    tests.choices["faults"].add_argument("--narrow", action="store_true")
    options = parser.parse_args()
    if options.runs < 2:
        parser.error("runs must be 2 or more")
    if options.test == "leakage":
        rows = leakage_rows(options.operations, options.runs)
    else:
        rows = fault_rows(options.operations, options.runs, options.narrow)
    try:
        for row in rows:
            print(row, flush=True)
    except (DefenceError, SimulatorError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
