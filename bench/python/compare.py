"""Runs the Python package, the Rust program and other packages in turn, and prints best rates."""

import argparse
import itertools
import math
import sys
import time
from collections.abc import Callable

from bench.python.work import BACKEND, Calls, Row, all_rows
from bench.run import ROOT, Comparison, cpu_name, ours

SLICE = 0.001


def best_rate(
    calls: Calls, seconds: float, clock: Callable[[], float] = time.perf_counter
) -> float:
    """Calls a second in the best slice of about a millisecond, as the Rust program times itself."""
    turns, count, best = itertools.cycle(calls), 1, 0.0
    end = time.perf_counter() + seconds
    while not best or time.perf_counter() < end:
        chosen = list(itertools.islice(turns, count))
        start = clock()
        for call in chosen:
            call()
        took = clock() - start
        if took < SLICE / 2:
            count *= 2
        else:
            best = max(best, count / took)
            count = math.ceil(best * SLICE)
    return best


def compare(row: Row, rounds: int, seconds: float) -> str:
    contenders = {"jadeseal": row.ours} | row.peers
    best, rust = dict.fromkeys(contenders, 0.0), 0.0
    for _ in range(rounds):
        if row.target:
            rust = max(
                rust, ours(ROOT / "target/release/jadeseal", Comparison(row.name, []), seconds)[1]
            )
        for name, calls in contenders.items():
            best[name] = max(best[name], row.size * best_rate(calls, seconds))
    shown = {name: f"{rate:,.{0 if rate >= 10 else 2}f}{row.unit}" for name, rate in best.items()}
    others = ", ".join(f"{peer} {shown[peer]}" for peer in row.peers)
    cells = [row.name, shown["jadeseal"], "", "", others]
    if row.target:
        ratio = best["jadeseal"] / rust
        cells[2:4] = f"{rust:,.0f}{row.unit}", f"{ratio:.2f}"
        if ratio < row.target:
            print(f"{row.name} misses its target of {row.target:.2f}", file=sys.stderr)
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="rows to run, such as 'sm2-*'")
    # Many short rounds, so that on a shared machine every contender meets a calm moment.
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=0.025)
    options = parser.parse_args()
    print(f"CPU: {cpu_name()}; back end: {BACKEND}\n")
    print("| Work | Python | Rust | Ratio | Other packages |\n|---|---|---|---|---|")
    for row in all_rows():
        if row.matches(options.patterns):
            print(compare(row, options.rounds, options.seconds), flush=True)


if __name__ == "__main__":
    main()
