"""Synthesises the SM2 core, or the candidate multipliers, and prints a table of figures."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from model.curves import P256, SM2
from rtl.synth import checks
from rtl.synth.flow import Flow, FlowError, Library
from rtl.synth.mapping import Design
from rtl.synth.timing import periods

HERE = Path(__file__).resolve().parent
MULTIPLIERS = (
    "plain_array_128",
    "booth_128",
    "booth_256",
    "karatsuba_carry_save",
    "karatsuba_resolved",
)
# A block's name ends in its parameter, which for these is Curve.
BLOCKS = {
    "multiplier": "jadeseal_multiplier",
    "SM2 reducer": "jadeseal_reducer_0",
    "P-256 reducer": "jadeseal_reducer_1",
    "inverter": "jadeseal_inverter_0",
    "ROM": "jadeseal_base_rom_0",
}
WIRES = ("no wires", "wire load")


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _header(*cells: str) -> str:
    return _row(*cells) + "\n" + "|---" * len(cells) + "|"


def cores(flow: Flow) -> Iterator[str]:
    tops = ["with_rom", "without_rom"]
    design = Design(flow, HERE / "cores.sv", [*tops, "p256_reducer"])
    for label, module in BLOCKS.items():
        yield f"{label}: {design.gates(module):,.0f} gates"
    count = checks.check_multiplier(design, "jadeseal_multiplier")
    yield f"mapped multiplier: {count} vectors pass"
    for index, curve in enumerate((SM2, P256)):
        count = checks.check_reducer(design, f"jadeseal_reducer_{index}", curve)
        yield f"mapped {curve.name} reducer: {count} vectors pass"
    cycles = checks.check_core(design, "with_rom")
    yield f"mapped core: all modes pass; k*P takes {cycles[0]} cycles and k*G {cycles[1]}\n"

    yield _header(
        "Core", "Timing", "Gates", "Period, ns", "k*P, µs", "k*G, µs", "Gates x s for k*P"
    )
    for top in tops:
        gates = design.gates(top)
        for wires, period in zip(WIRES, periods(design, top), strict=False):
            variable, fixed = (cycles[mode] * period / 1000 for mode in (0, 1))
            figures = f"{gates:,.0f}", f"{period:.2f}", f"{variable:.2f}"
            base = f"{fixed:.2f}" if top == "with_rom" else "-"
            yield _row(top, wires, *figures, base, f"{gates * variable / 1e6:.2f}")


def multipliers(flow: Flow) -> Iterator[str]:
    design = Design(flow, HERE / "multipliers.sv", list(MULTIPLIERS))
    yield _header("Multiplier", "Gates", "Delay without wires, ns")
    for top in MULTIPLIERS:
        (delay,) = periods(design, top, wires=False)
        yield _row(top, f"{design.gates(top):,.0f}", f"{delay:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("design", choices=("cores", "multipliers"))
    parser.add_argument("--liberty", type=Path, required=True)
    parser.add_argument("--yosys", type=Path, required=True)
    parser.add_argument("--folder", type=Path, required=True, help="for netlists and logs")
    options = parser.parse_args()
    try:
        flow = Flow(options.yosys, Library(options.liberty), options.folder)
        flow.folder.mkdir(parents=True, exist_ok=True)
        print(f"Pre-layout figures for {options.liberty.name}, in NAND2 equivalents.", flush=True)
        for line in (cores if options.design == "cores" else multipliers)(flow):
            print(line, flush=True)
    except (FlowError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
