"""Proves every routine, and checks that the proof fails once a fault is planted in it."""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatch

from tools.fieldgen.moduli import shipped_moduli
from tools.fieldgen.proof.machine import UnprovedError
from tools.fieldgen.proof.routine import Routine, prove, routines
from tools.fieldgen.tree import ASSEMBLY, FOLDER

# Each makes an instruction ignore the carry that comes into it.
FAULTS = {"adc": "add", "adcs": "adds", "sbb": "sub", "sbc": "sub", "sbcs": "subs"}


def with_a_lost_carry(routine: Routine) -> Iterator[Routine]:
    """The first and the last carry, each lost in turn."""
    places = [i for i, line in enumerate(routine.lines) if line.split()[0] in FAULTS]
    for place in (places[0], places[-1]):
        lines = routine.lines.copy()
        lines[place] = re.sub(r"\w+", lambda name: FAULTS[name[0]], lines[place], count=1)
        yield replace(routine, lines=lines)


def objection(routine: Routine, p: int) -> str:
    try:
        prove(routine, p)
    except UnprovedError as reason:
        return str(reason)
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="*", help="such as 'sm2p aarch64 *'")
    pattern, verdicts = parser.parse_args().pattern, []
    for modulus in shipped_moduli():
        for layout in ASSEMBLY:
            name, p = modulus.name.lower(), modulus.value
            for routine in routines((FOLDER / f"{name}_{layout}.rs").read_text(encoding="utf-8")):
                if not fnmatch(label := f"{name} {layout} {routine.name}", pattern):
                    continue
                problem = objection(routine, p)
                if not problem and not all(objection(x, p) for x in with_a_lost_carry(routine)):
                    problem = "a planted fault passes too"
                print(f"{label}: {problem or 'proved'}", flush=True)
                verdicts.append(not problem)
    print(f"{sum(verdicts)} of {len(verdicts)} routines proved")
    return 0 if verdicts and all(verdicts) else 1


sys.exit(main())
