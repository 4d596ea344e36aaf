"""Places and routes the narrow signer for a Lattice ECP5, and prints its figures."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from rtl.synth.flow import FlowError, core_sources, run_yosys

TOP = "jadeseal_signer_axil"
# The LFE5U-45F, in its slowest speed grade. The logic fits the 25F, but congests its routing.
PART = ["--45k", "--package", "CABGA381", "--speed", "6"]
GOAL_MHZ = 35
RESOURCES = {
    "LUTs": "TRELLIS_COMB",
    "flip-flops": "TRELLIS_FF",
    "DSPs": "MULT18X18D",
    "block RAMs": "DP16KD",
}


def synthesise(yosys: Path, folder: Path, options: list[str]) -> None:
    sources = core_sources("src/jadeseal_ecp_axil.sv", f"src/{TOP}.sv")
    settings = "".join(f" -chparam {option} 1" for option in ("Narrow", *options))
    commands = [
        "read_verilog -sv -defer " + " ".join(f'"{path}"' for path in sources),
        f"hierarchy -top {TOP}{settings}",
        # Wide LUTs would build the multiplexers from up to eight LUT4s a bit.
        f"synth_ecp5 -nowidelut -top {TOP} -json netlist.json",
    ]
    run_yosys(yosys, folder, "synthesis", commands)


def place_and_route(nextpnr: Path, folder: Path) -> str:
    arguments = [str(nextpnr.absolute()), *PART, "--json", "netlist.json", "--seed", "1"]
    arguments += ["--freq", str(GOAL_MHZ), "--timing-allow-fail", "--report", "report.json"]
    with (folder / "nextpnr.log").open("w") as log:
        if subprocess.run(arguments, cwd=folder, stdout=log, stderr=log, check=False).returncode:
            raise FlowError(f"nextpnr failed: see {log.name}")
    report = json.loads((folder / "report.json").read_text())
    (clock,) = report["fmax"].values()
    uses = {name: report["utilization"][cell] for name, cell in RESOURCES.items()}
    lines = [f"{name}: {use['used']:,} of {use['available']:,}" for name, use in uses.items()]
    return "\n".join([*lines, f"clock: {clock['achieved']:.1f} MHz"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--options", nargs="*", choices=("Blind", "Check"), default=[])
    parser.add_argument("--yosys", type=Path, required=True)
    parser.add_argument("--nextpnr", type=Path, required=True)
    parser.add_argument("--folder", type=Path, required=True, help="for the netlist and logs")
    options = parser.parse_args()
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
        synthesise(options.yosys, options.folder, options.options)
        print(place_and_route(options.nextpnr, options.folder))
    except (FlowError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
