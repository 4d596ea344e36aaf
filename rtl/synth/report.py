"""Maps a build of the SM2 core, times it, and runs the netlist against the model."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from rtl.synth import checks
from rtl.synth.flow import Flow, FlowError, Library
from rtl.synth.mapping import Design
from rtl.synth.timing import periods

# The signers are measured without their bus registers, like the others.
BUILDS = {
    "core": ("jadeseal_ecp", {}),
    "core-no-rom": ("jadeseal_ecp", {"BaseRom": 0}),
    "signer": ("jadeseal_engine", {"Signer": 1}),
    "signer-hardened": ("jadeseal_engine", {"Signer": 1, "Blind": 1, "Check": 1}),
}
PARTS = ("multiplier", "reducer", "divider")
WIRES = ("without wires", "with the wire load")


def figures(flow: Flow, build: str) -> Iterator[str]:
    design = Design(flow, *BUILDS[build])
    for part in PARTS:
        yield f"{part}: {design.gates(design.block(f'jadeseal_{part}')):,.0f} gates"
    yield f"{build}: {design.gates(design.top):,.0f} gates"
    for wires, period in zip(WIRES, periods(design), strict=False):
        yield f"period {wires}: {period:.3f} ns"
    if build == "core":
        cycles = checks.check_core(design)
        yield f"the netlist passes in all modes; k*P takes {cycles[0]} cycles and k*G {cycles[1]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", choices=BUILDS)
    parser.add_argument("--liberty", type=Path, required=True)
    parser.add_argument("--yosys", type=Path, required=True)
    parser.add_argument("--folder", type=Path, required=True, help="for netlists and logs")
    options = parser.parse_args()
    try:
        flow = Flow(options.yosys, Library(options.liberty), options.folder)
        flow.folder.mkdir(parents=True, exist_ok=True)
        print(f"Pre-layout figures for {options.liberty.name}, in NAND2 equivalents.", flush=True)
        for line in figures(flow, options.build):
            print(line, flush=True)
    except (FlowError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
