"""Maps a design to a cell library with Yosys, a block at a time, and keeps each result."""

import re
from collections import Counter

from rtl.synth.flow import Flow, core_sources, fingerprint

# ABC's own script does not finish on a multiplier.
FOR_AREA = "map -a; topo; buffer -p -N 10 -G 250"
FOR_DELAY = "map -G 250; topo; buffer -p -N 4"
BALANCED = "&get -n; &nf -K 4; &put; topo; buffer -p -N 4"
NARROW_GATES = "&get -n; &nf -K 3; &put; topo; buffer -p -N 4"
GLUE = "&get -n; &nf -K 4; &put; topo; buffer -p -N 8"
# The blocks that keep their boundary, and their ABC scripts. The rest is flattened into its top.
BLOCKS = {
    "jadeseal_booth": FOR_AREA,
    "jadeseal_compressor": FOR_AREA,
    "jadeseal_adder": BALANCED,
    "jadeseal_sign": NARROW_GATES,
    "jadeseal_pick": BALANCED,
    "jadeseal_fold": FOR_AREA,
    "jadeseal_multiplier": FOR_AREA,
    "jadeseal_reducer": f"dch -C 20; {FOR_DELAY}",
    "jadeseal_divider": BALANCED,
    "jadeseal_base_rom": BALANCED,
}
# Only the carry chains of the longest paths repay the largest adders.
KOGGE_STONE = ("jadeseal_adder", "jadeseal_sign", "jadeseal_reducer")


class Design:
    """A top module and its blocks. Each is mapped when first needed."""

    def __init__(self, flow: Flow, top: str, parameters: dict[str, int]) -> None:
        self.flow, self.top = flow, top
        (flow.folder / flow.library.name).write_text(flow.library.text, encoding="latin-1")
        settings = "".join(f" -chparam {name} {value}" for name, value in parameters.items())
        kept = " ".join(f"*{block}*" for block in BLOCKS)
        flow.run_yosys(
            "elaborate",
            [
                "read_verilog -sv -defer " + " ".join(f'"{path}"' for path in core_sources()),
                f"hierarchy -check -top {top}{settings}",
                f"rename -top {top}",
                "proc",
                f"setattr -mod -set keep_hierarchy 1 {kept}",
                "flatten -noscopeinfo",
                "opt -fast -nodffe -nosdff -purge",
                "check -assert",
                "memory -nordff",
                # Without serial numbers and lines, an edit to one block leaves the others alone.
                "rename -enumerate",
                "setattr -unset src",
                "write_rtlil design.il",
            ],
        )
        # OpenSTA needs plain names, so a block's parameters become a suffix of digits.
        text = re.sub(
            r"\$paramod([$\w]*)(\\\w+)(\S*)",
            lambda found: f"{found[2]}_{fingerprint([found[1], found[3]])}",
            (flow.folder / "design.il").read_text(),
        )
        self.modules = {
            found[1]: found[0] for found in re.finditer(r"(?ms)^module \\?(\S+)$.*?^end$", text)
        }

    def files(self, module: str) -> list[str]:
        """The netlists of a module and of the blocks inside it, within the flow's folder."""
        inner = [name for child in self._children(module) for name in self.files(child)]
        return list(dict.fromkeys([*inner, self._netlist(module)]))

    def gates(self, module: str) -> float:
        """NAND2 equivalents of a module, with the blocks inside it."""
        library = self.flow.library
        netlist = (self.flow.folder / self._netlist(module)).read_text()
        cells = Counter(re.findall(r"(?m)^  \\?(\S+) +\S+ +\($", netlist))
        return sum(
            count * (self.gates(cell) if cell in self.modules else library.gates(cell))
            for cell, count in cells.items()
        )

    def block(self, label: str) -> str:
        """The block of this kind that the top holds, at any depth."""
        waiting = [self.top]
        while not waiting[0].startswith(label):
            waiting += self._children(waiting.pop(0))
        return waiting[0]

    def _children(self, module: str) -> list[str]:
        cells = re.findall(r"(?m)^  cell \\?(\S+)", self.modules[module])
        return sorted(self.modules.keys() & cells)

    def _netlist(self, module: str) -> str:
        flow, library = self.flow, self.flow.library
        label = next((block for block in BLOCKS if block in module), module)
        sizing = "upsize -c; dnsize -c" if library.wire_load else "upsize; dnsize"
        script = f"strash; {BLOCKS.get(label, GLUE)}; {sizing}\n"
        adders = "kogge-stone" if label in KOGGE_STONE else "han-carlson"
        # ABC buffers a block's inputs only if it knows what drives them. The load is in fF.
        ports = f"set_driving_cell {library.buffer}\nset_load 10\n"
        # In the adder trees XNOR cells are the faster, for a few more inverters.
        avoided = f"-dont_use {library.xor}" if BLOCKS.get(label) == FOR_AREA else ""
        commands = [
            "read_rtlil block.il",
            f"blackbox * {module} %d",
            "alumacc",
            "maccmap",
            f"techmap -map +/choices/{adders}.v -map +/techmap.v",
            # Bit by bit, this finds the control lines that the schedule never raises.
            *([] if label in BLOCKS else ["opt -fast -nodffe -nosdff"]),
            f"dfflibmap -liberty {library.name}",
            "opt_clean -purge",
            f"abc {avoided} -liberty {library.name} -constr ports.abc -script block.abc",
            "opt_clean -purge",
            "splitnets",
            "write_verilog -noattr -noexpr -simple-lhs block.v",
        ]
        recipe = [self.modules[module], script, ports, *commands, str(flow.yosys)]
        name = f"{label}-{fingerprint(recipe)}"
        if not (flow.folder / f"{name}.v").exists():
            source = [self.modules[part] for part in (*self._children(module), module)]
            (flow.folder / "block.il").write_text("\n".join(source) + "\n")
            (flow.folder / "block.abc").write_text(script)
            (flow.folder / "ports.abc").write_text(ports)
            flow.run_yosys(name, commands)
            (flow.folder / "block.v").rename(flow.folder / f"{name}.v")
        return f"{name}.v"
