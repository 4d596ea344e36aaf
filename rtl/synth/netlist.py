"""Simulates a mapped netlist without delays, each cell acting as its library says."""

import ctypes
import re
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from rtl.synth.mapping import Design

LANES = 64
ALL_LANES = 2**LANES - 1


class Netlist:
    """One module as an AND-inverter graph, holding 64 independent simulations."""

    def __init__(self, design: Design, module: str) -> None:
        flow = design.flow
        flow.run_yosys(
            "graph",
            [
                f"read_liberty -ignore_miss_func {flow.library.name}",
                "async2sync",
                "techmap",
                "dffunmap",
                # A flip-flop may be undefined when both set and cleared. Nothing here sets one.
                "setundef -zero",
                "aigmap",
                "opt_clean -purge",
                "setattr -unset src",
                f"read_verilog {' '.join(design.files(module))}",
                f"hierarchy -check -top \\{module}",
                "flatten -noscopeinfo",
                "write_aiger -ascii -symbols graph.aag",
            ],
        )
        header, *lines = (flow.folder / "graph.aag").read_text().splitlines()
        nodes, inputs, flops, outputs, self.gates = map(int, header.split()[1:6])
        self.first_flop, self.first_gate = 1 + inputs, 1 + inputs + flops
        rows = iter(lines[inputs:])
        self.next_state = [int(next(rows).split()[1]) for _ in range(flops)]
        output_literals = [int(next(rows)) for _ in range(outputs)]
        literals = [int(word) for _ in range(self.gates) for word in next(rows).split()[1:]]
        self.literals = (ctypes.c_uint32 * len(literals))(*literals)
        self.nodes = (ctypes.c_uint64 * (nodes + 1))()

        self.ports: dict[str, dict[int, int]] = defaultdict(dict)
        for row in rows:
            if symbol := re.match(r"([io])(\d+) (.*)", row):
                index = int(symbol[2])
                literal = 2 + 2 * index if symbol[1] == "i" else output_literals[index]
                for name, bit in re.findall(r"(\w+)(?:\[(\d+)\])?", symbol[3]):
                    self.ports[name][int(bit or 0)] = literal

        kernel = (flow.folder / "gates.so").resolve()
        source = Path(__file__).with_name("gates.c")
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", source, "-o", kernel], check=True)
        self.kernel = ctypes.CDLL(str(kernel))

    def _lanes(self, literal: int) -> int:
        return int(self.nodes[literal >> 1]) ^ (ALL_LANES if literal & 1 else 0)

    def drive(self, port: str, values: Sequence[int]) -> None:
        for bit, literal in self.ports[port].items():
            self.nodes[literal >> 1] = sum((v >> bit & 1) << lane for lane, v in enumerate(values))

    def sample(self, port: str, lane: int) -> int:
        bits = self.ports[port].items()
        return sum((self._lanes(literal) >> lane & 1) << bit for bit, literal in bits)

    def settle(self) -> None:
        first, count = ctypes.c_size_t(self.first_gate), ctypes.c_size_t(self.gates)
        self.kernel.settle(self.nodes, first, self.literals, count)

    def clock(self) -> None:
        """A rising edge. The logic must have settled."""
        self.nodes[self.first_flop : self.first_gate] = list(map(self._lanes, self.next_state))
        self.settle()
