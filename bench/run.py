"""Runs Jadeseal and its peers in turn and prints the ratios of their best rates.

A peer is a program in build/bench that takes SECONDS and NAME and prints its best rate over
slices of about a millisecond, in operations or bytes a second. It exits with 3 if the CPU
cannot run it, and Intel's are built on x86-64 alone.
"""

import argparse
import fnmatch
import json
import os
import platform
import subprocess
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from bench.chart import Bar, svg
from bench.page import write_section

ROOT = Path(__file__).resolve().parents[1]
COLUMNS = ("Work", "Back end", "Jadeseal", "Peers", "Ratio")
UNSUPPORTED = 3
X86_PEERS = ("crypto-mb", "ippcp", "ipsec-mb", "ipsec-mb-jobs")


@dataclass(frozen=True)
class Comparison:
    """A table of bench/targets. The ratio is to the fastest of `peers`; `beside` are only shown.

    A row with a `chart` label appears in the README's chart.
    """

    title: str
    peers: list[str]
    name: str = ""
    peer_name: str = ""
    beside: list[str] = field(default_factory=list)
    target: float | None = None
    backend: str = ""
    unit: str = "/s"
    chart: str = ""


def comparisons() -> list[Comparison]:
    return [
        Comparison(title, **table)
        for path in sorted((ROOT / "bench/targets").glob("*.toml"))
        for title, table in tomllib.loads(path.read_text(encoding="utf-8")).items()
    ]


def environment(row: Comparison) -> dict[str, str]:
    return os.environ | ({"JADESEAL_BACKEND": row.backend} if row.backend else {})


def has_backend(binary: Path, row: Comparison) -> bool:
    run = subprocess.run([binary, "hash"], input=b"", env=environment(row), capture_output=True)
    return b"which this CPU lacks" not in run.stderr


def ours(binary: Path, row: Comparison, seconds: float) -> tuple[str, float]:
    name = row.name or row.title
    command = [str(binary), "speed", "--json", "--seconds", str(seconds), name]
    report = json.loads(subprocess.check_output(command, env=environment(row)))
    return report["backend"], report["results"][name]


def theirs(peer: str, row: Comparison, seconds: float) -> float:
    if peer in X86_PEERS and platform.machine() != "x86_64":
        return 0.0
    command = [
        str(ROOT / "build/bench" / peer),
        str(seconds),
        row.peer_name or row.name or row.title,
    ]
    run = subprocess.run(command, stdout=subprocess.PIPE, env=environment(row), check=False)
    if run.returncode == UNSUPPORTED:
        return 0.0
    run.check_returncode()
    return float(run.stdout)


def line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def compare(binary: Path, row: Comparison, rounds: int, seconds: float) -> tuple[Bar, str]:
    """Prints the table's row, and returns it without its target."""
    if not has_backend(binary, row):
        print(f"| {row.title} | {row.backend} | cannot run | | | |")
        return Bar(row.chart, 0, ""), ""
    best = dict.fromkeys(["jadeseal", *row.peers, *row.beside], 0.0)
    for _ in range(rounds):
        backend, rate = ours(binary, row, seconds)
        best["jadeseal"] = max(best["jadeseal"], rate)
        for peer in row.peers + row.beside:
            best[peer] = max(best[peer], theirs(peer, row, seconds))
    scale, unit = (1e6, " MB/s") if row.unit == "MB/s" else (1, row.unit)
    shown = {
        who: f"{rate / scale:,.0f}{unit}" if rate else "cannot run" for who, rate in best.items()
    }
    other_work = f" {row.peer_name}" if row.peer_name else ""
    others = ", ".join(f"{peer}{other_work} {shown[peer]}" for peer in row.peers + row.beside)
    fastest = max(best[peer] for peer in row.peers)
    ratio = f"{best['jadeseal'] / fastest:.2f}" if fastest else ""
    missed = " missed" if row.target and best["jadeseal"] < row.target * fastest else ""
    cells = (row.name or row.title, backend, shown["jadeseal"], others, ratio)
    print(line((row.title, *cells[1:], f"{row.target or ''}{missed}")), flush=True)
    note = f"{max(row.peers, key=best.__getitem__)} (ours {shown['jadeseal']})"
    return Bar(row.chart, float(ratio or 0), note), line(cells)


def cpu_name() -> str:
    path = Path("/proc/cpuinfo")
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    facts = {key.strip(): value.strip() for key, _, value in (x.partition(":") for x in lines)}
    if "model name" not in facts:
        return platform.machine()
    return f"{facts['model name']} (family {facts.get('cpu family')}, model {facts.get('model')})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="rows to run, such as 'sm2-*'")
    # In a few long rounds, a shared CPU's spell at a higher clock may fall to one side alone.
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=0.05)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/jadeseal")
    parser.add_argument("--chart", type=Path, help="draw the headline rows in this SVG file")
    parser.add_argument("--page", action="store_true", help="write this CPU's table in the manual")
    options = parser.parse_args()
    print(f"CPU: {cpu_name()}\n")
    print(line((*COLUMNS, "Target")), "|---" * (len(COLUMNS) + 1) + "|", sep="\n")
    rows = [
        row
        for row in comparisons()
        if any(fnmatch.fnmatch(row.title, pattern) for pattern in options.patterns)
    ]
    results = [compare(options.binary, row, options.rounds, options.seconds) for row in rows]
    if options.chart:
        charted = [bar for bar, _ in results if bar.label and bar.ratio]
        options.chart.write_text(svg(charted, cpu_name()), encoding="utf-8")
    if options.page:
        # A row that forces this CPU's own back end repeats an earlier one.
        distinct: dict[tuple[str, ...], str] = {}
        for row, (_, text) in zip(rows, results, strict=True):
            distinct.setdefault((*text.split("|")[1:3], row.peer_name), text)
        table = [line(COLUMNS), "|---" * len(COLUMNS) + "|", *filter(None, distinct.values())]
        write_section(cpu_name(), "\n".join(table))


if __name__ == "__main__":
    main()
