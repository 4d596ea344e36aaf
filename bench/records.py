"""Times the whole `verify-batch` process against crypto_mb, and takes its peak memory.

Every record has its own key. Longer inputs repeat the records, which nothing caches.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.run import ROOT, Comparison, cpu_name, theirs

RECORDS = 20_000


def timed(binary: Path, records: Path, threads: int) -> float:
    """Records a second, from the start of the process to its end. It fails unless all are ok."""
    command = [str(binary), "verify-batch", "--threads", str(threads), str(records)]
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return RECORDS / (time.perf_counter() - start)


def speed(binary: Path, records: Path, rounds: int) -> None:
    peer = one = two = 0.0
    for _ in range(rounds):
        peer = max(peer, theirs("crypto-mb", Comparison("sm2-verify-batch", []), 0.2))
        one = max(one, timed(binary, records, 1))
        two = max(two, timed(binary, records, 2))
    print("| `verify-batch`, SM2 | Jadeseal | Against | Ratio |\n|---|---|---|---|")
    for title, rate, other, base, target in (
        ("One thread", one, "crypto-mb", peer, 1.0),
        ("Two threads", two, "one thread", one, 1.8),
    ):
        against = f"{base:,.0f}/s | {rate / base:.2f}" if base else "cannot run | "
        print(f"| {title} | {rate:,.0f}/s | {other} {against} |")
        if rate < target * base:
            print(f"{title} misses its target of {target}", file=sys.stderr)


def peak_memory(binary: Path, records: bytes, count: int) -> float:
    """In MiB, with two threads. GNU time measures, since a child of Python inherits its peak."""
    command = ["time", "--format=%M", str(binary), "verify-batch", "--threads", "2"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=subprocess.DEVNULL, stderr=pipe) as process:
        assert process.stdin
        for _ in range(count // RECORDS):
            process.stdin.write(records)
        report = process.communicate()[1].decode()
    if f" {count} ok" not in report:
        raise SystemExit(report)
    return int(report.split()[-1]) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--memory", type=int, nargs="*", default=[RECORDS, 100 * RECORDS])
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/jadeseal")
    options = parser.parse_args()
    records = subprocess.check_output([ROOT / "target/release/examples/records", str(RECORDS)])
    print(f"\nCPU: {cpu_name()}\n")
    if options.rounds:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "records.jsonl")
            path.write_bytes(records)
            speed(options.binary, path, options.rounds)
    print("\n| Records | Peak memory |\n|---|---|")
    for count in options.memory:
        peak = peak_memory(options.binary, records, count)
        print(f"| {count:,} | {peak:.1f} MiB |", flush=True)
        if peak >= 64:
            print(f"{count:,} records miss the target of 64 MiB", file=sys.stderr)


if __name__ == "__main__":
    main()
