"""Prints gmsm's modelled cycles over Jadeseal's, on three Arm cores."""

import argparse
from pathlib import Path

from bench.arm.cost import cycles, trace

# LLVM's model of each core, and the QEMU CPU that has its extensions.
CORES = {"tsv110": "neoverse-n1", "neoverse-n1": "neoverse-n1", "neoverse-n2": "max"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("plugin", "ours", "peer"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    ours, peer = (
        {cpu: trace(options.plugin, cpu, program) for cpu in set(CORES.values())}
        for program in (options.ours, options.peer)
    )
    print("Modelled cycles, gmsm / Jadeseal = ratio\n")
    print(f"| Work | {' | '.join(CORES)} |\n|---|{'---|' * len(CORES)}")
    for work in ours["max"]:
        cells = []
        for core, cpu in CORES.items():
            own, theirs = (cycles(side[cpu][work], core) for side in (ours, peer))
            cells.append(f"{theirs:,} / {own:,} = {theirs / own:.2f}")
        print(f"| {work} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
