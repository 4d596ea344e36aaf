"""Runs the mapped netlist against the model."""

from random import Random

from model.curves import SM2
from rtl.synth.flow import FlowError
from rtl.synth.mapping import Design
from rtl.synth.netlist import LANES, Netlist

MAX_CYCLES = 4000


def check_core(design: Design) -> dict[int, int]:
    """Multiplies once in every lane, and returns the cycles of the two constant-time modes."""
    random, point = Random(6), SM2.multiple(0xC0FFEE)
    scalars = [k for k in (1, 2, SM2.n - 2, SM2.n - 1) for _ in range(3)]
    scalars += [random.randrange(1, SM2.n) for _ in range(LANES - len(scalars))]
    modes = [lane % 3 for lane in range(LANES)]
    core = Netlist(design, design.top)
    core.drive("k_i", scalars)
    core.drive("mode_i", modes)
    for port, value in (("x_i", point[0]), ("y_i", point[1]), ("rst_ni", 1), ("start_i", 1)):
        core.drive(port, [value] * LANES)
    core.settle()
    core.drive("start_i", [0] * LANES)

    waiting = set(range(LANES))
    cycles: dict[int, int] = {}
    for cycle in range(1, MAX_CYCLES):
        core.clock()
        for lane in [lane for lane in waiting if core.sample("done_o", lane)]:
            waiting.remove(lane)
            mode, k = modes[lane], scalars[lane]
            product = core.sample("x_o", lane), core.sample("y_o", lane)
            if product != SM2.multiple(k, SM2.g if mode == 1 else point):
                raise FlowError(f"the mapped core gets k = {k:x} wrong in mode {mode}")
            if mode != 2 and cycles.setdefault(mode, cycle) != cycle:
                raise FlowError(f"the mapped core's time depends on k in mode {mode}")
        if not waiting:
            return cycles
    raise FlowError("the mapped core does not finish")
