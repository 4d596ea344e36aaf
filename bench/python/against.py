"""Runs two builds of the Python package in turn, and fails if a row of the second is slower."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bench.python.compare import best_rate
from bench.python.work import BACKEND, all_rows
from bench.run import cpu_name

TOLERANCE = 0.03
# Where a process's code and data land can be worth a per cent or two, so each build gets several.
PROCESSES = 4


def serve(site: Path, seconds: float) -> None:
    """Answers each row's name with its rate, in CPU time: a batch outlasts a busy system's turn."""
    origin = Path(sys.modules["jadeseal"].__file__ or "")
    if site not in origin.parents:
        sys.exit(f"the package came from {origin}, not from {site}")
    rows = {row.name: row for row in all_rows()}
    for line in sys.stdin:
        row = rows[line.strip()]
        print(row.size * best_rate(row.ours, seconds, time.thread_time), flush=True)


@contextmanager
def build(site: Path, seconds: float) -> Iterator[Callable[[str], float]]:
    """Starts a process on the package in `site`, and gives the function that times a row there."""
    code = f"from bench.python.against import *; serve(Path(sys.argv[1]), {seconds})"
    environment = os.environ | {"PYTHONPATH": str(site)}
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code, site], env=environment, **pipes) as child:

        def rate(name: str) -> float:
            assert child.stdin and child.stdout
            print(name, file=child.stdin, flush=True)
            return float(child.stdout.readline())

        yield rate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("before", type=Path, help="a folder with the earlier wheel unpacked")
    parser.add_argument("after", type=Path, help="the same for the later one")
    parser.add_argument("patterns", nargs="*", default=["*"], help="rows to run, such as 'sm2-*'")
    parser.add_argument("--rounds", type=int, default=20, help="for each pair of processes")
    parser.add_argument("--seconds", type=float, default=0.02)
    options = parser.parse_args()
    rows = [row for row in all_rows() if row.matches(options.patterns)]
    best = {row.name: [0.0, 0.0] for row in rows}
    for _ in range(PROCESSES):
        with (
            build(options.before.resolve(), options.seconds) as before,
            build(options.after.resolve(), options.seconds) as after,
        ):
            for _ in range(options.rounds):
                for name, (old, new) in best.items():
                    best[name] = [max(old, before(name)), max(new, after(name))]

    print(f"CPU: {cpu_name()}; back end: {BACKEND}\n")
    print("| Work | Before | After | Ratio |\n|---|--:|--:|--:|")
    for row in rows:
        old, new = best[row.name]
        print(f"| {row.name} | {old:,.0f}{row.unit} | {new:,.0f}{row.unit} | {new / old:.3f} |")
    if slower := [name for name, (old, new) in best.items() if new < old * (1 - TOLERANCE)]:
        sys.exit(f"more than {TOLERANCE:.0%} slower: {', '.join(slower)}")


if __name__ == "__main__":
    main()
