"""Maps a design to a cell library with Yosys, and times it with OpenSTA."""

import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

RTL = Path(__file__).resolve().parents[1]

# Blocks that keep their boundary, so that each is mapped once and can be simulated alone.
BLOCKS = ("adder", "booth", "multiplier", "reducer", "inverter", "base_rom")
# ABC's own script does not finish on a multiplier. Each of these takes the modules that its
# patterns select and an earlier one has not mapped: the Booth trees for area, which costs them no
# speed, then the carry chains that set the clock for delay, then the rest for both.
MAPPINGS = (
    ("*jadeseal_booth*", "amap -m; topo; buffer -p -N 24 -G 250"),
    ("*jadeseal_adder* jadeseal_multiplier", "map -G 250; topo; buffer -p -N 4"),
    ("*jadeseal_reducer*", "dch; map -G 250; topo; buffer -p -N 4"),
    ("*", "&get -n; &nf -K 4; &put; topo; buffer -p -N 5"),
)


class FlowError(Exception):
    """A tool failed, or its input is not what the flow needs."""


@dataclass(frozen=True)
class Library:
    path: Path
    gate_area: float  # of the smallest two-input NAND
    buffer: str
    wire_load: str | None

    @classmethod
    def read(cls, path: Path) -> "Library":
        text = path.read_text(encoding="latin-1")
        cells = re.findall(r'(?s)\bcell\s*\("?(\w+)"?\).*?\barea\s*:\s*([\d.]+)', text)

        def smallest(kind: str) -> tuple[float, str]:
            pattern = re.compile(rf"(?i)(^|_){kind}[_x]")
            found = [(float(area), name) for name, area in cells if pattern.search(name)]
            if not found:
                raise FlowError(f"{path} has no cell named like {kind}_1 or {kind.upper()}X1")
            return min(found)

        default = re.search(r'default_wire_load\s*:\s*"?([^";\s]+)', text)
        wire_load = default[1] if default else None
        return cls(path.resolve(), smallest("nand2")[0], smallest("buf")[1], wire_load)


@dataclass(frozen=True)
class Flow:
    yosys: Path
    library: Library
    folder: Path

    def run_yosys(self, name: str, commands: list[str]) -> None:
        (self.folder / f"{name}.ys").write_text("\n".join(commands) + "\n")
        arguments = [str(self.yosys.resolve()), "-q", "-l", f"{name}.log", f"{name}.ys"]
        if subprocess.run(arguments, cwd=self.folder, capture_output=True, check=False).returncode:
            raise FlowError(f"Yosys failed: see {self.folder / name}.log")

    def map(self, wrappers: Path, tops: list[str]) -> None:
        """Writes netlist.v, which holds each top and its blocks, and their areas."""
        sources = [RTL / name for name in (RTL / "core.f").read_text().split()] + [wrappers]
        liberty = f'-liberty "{self.library.path}"'
        mappings = []
        for i, (modules, script) in enumerate(MAPPINGS):
            (self.folder / f"{i}.abc").write_text(f"strash; {script}; upsize; dnsize\n")
            mappings += [f"abc {liberty} -constr ports.abc -script {i}.abc {modules}"]
        # ABC buffers a block's inputs only if it knows what drives them. The load is in fF.
        (self.folder / "ports.abc").write_text(
            f"set_driving_cell {self.library.buffer}\nset_load 10\n"
        )
        instances = "".join(f"(* keep *) {top} u_{top} ();\n" for top in tops)
        (self.folder / "all.sv").write_text(f"module all;\n{instances}endmodule\n")
        kept = [*tops, *(f"*jadeseal_{block}*" for block in BLOCKS)]
        self.run_yosys(
            "map",
            [
                "read_verilog -sv -defer all.sv " + " ".join(f'"{path}"' for path in sources),
                "hierarchy -check -top all",
                "proc",
                f"setattr -mod -set keep_hierarchy 1 {' '.join(kept)}",
                "flatten -noscopeinfo",
                "opt -fast -nodffe -nosdff",
                "check -assert",
                "memory -nordff",
                "alumacc",
                "maccmap",
                "techmap -map +/choices/han-carlson.v -map +/techmap.v",
                # Bit by bit, this finds the control lines that the schedule never raises.
                f"opt -fast -nodffe -nosdff {' '.join(tops)}",
                f"dfflibmap {liberty}",
                "opt_clean -purge",
                *mappings,
                "opt_clean -purge",
                "splitnets",
                "write_verilog -noattr -noexpr -simple-lhs netlist.v",
                f"tee -q -o area.json stat -json {liberty}",
            ],
        )

    def gates(self) -> dict[str, float]:
        """NAND2 equivalents of each module, with the blocks inside it."""
        modules = json.loads((self.folder / "area.json").read_text())["modules"]
        return {
            name.lstrip("\\"): module.get("area", 0) / self.library.gate_area
            for name, module in modules.items()
        }

    def periods(self, top: str, wires: bool = True) -> list[float]:
        """Nanoseconds without wires, then, if asked, with the library's default wire load."""
        text = self.library.path.read_text(encoding="latin-1")
        bare = re.sub(r"default_wire_load(_selection)?\s*:.*", "", text)
        (self.folder / "bare.lib").write_text(bare, encoding="latin-1")
        report = "report_checks -path_group clock -digits 3 -fields {fanout}"
        commands = [
            "read_liberty bare.lib",
            "read_verilog netlist.v",
            f"link_design {top}",
            "set_cmd_units -time ns",
            "create_clock -name clock -period 0 [get_ports -quiet clk_i]",
            "set_input_delay -clock clock 0 [get_ports -quiet {?_i* mode_i* start_i}]",
            "set_output_delay -clock clock 0 [all_outputs]",
            report,
        ]
        if wires and self.library.wire_load:
            commands += [f"set_wire_load_model -name {self.library.wire_load}", report]
        (self.folder / f"{top}.tcl").write_text("\n".join(commands) + "\n")
        log = self.folder / f"{top}.timing"
        with log.open("w") as output:
            arguments = ["sta", "-no_splash", "-exit", f"{top}.tcl"]
            subprocess.run(arguments, cwd=self.folder, stdout=output, stderr=output, check=False)
        # OpenSTA exits with 0 after an error, and takes an unknown cell for an empty one.
        slacks = re.findall(r"(-[\d.]+) +slack", log.read_text())
        if len(slacks) != commands.count(report) or re.search("Error|black box", log.read_text()):
            raise FlowError(f"OpenSTA failed: see {log}")
        return [-float(slack) for slack in slacks]
