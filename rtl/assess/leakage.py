"""The fixed-against-random t-test on toggle counts, in two independent experiments."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from model.curves import SM2
from rtl.assess.device import (
    CLEAR,
    COMMAND,
    Device,
    E,
    Fault,
    K,
    Mode,
    Outcome,
    SimulatorError,
    X,
    Y,
)

THRESHOLD = 4.5
# A secret of low weight, so that it differs from the average in every way that toggles can show.
FIXED_SECRET = 0x0101_0000_0000_0001 << 160 | 0x1_0000_0011
DIGEST = SM2.b


def _base(device: Device, secret: int, group: int) -> Outcome:
    device("trace", group)
    return device.run(Mode.BASE, {K: secret})


def _point(device: Device, secret: int, group: int) -> Outcome:
    device("trace", group)
    return device.run(Mode.SECRET, {K: secret, X: SM2.g[0], Y: SM2.g[1]})


def _sign(device: Device, secret: int, group: int) -> Outcome:
    device.run(Mode.LOAD_KEY, {K: secret})
    device.write(COMMAND, CLEAR)  # or the public key, left in X and Y, would tell the groups apart
    device("trace", group)
    return device.run(Mode.SIGN, {E: DIGEST})


OPERATIONS: dict[str, Callable[[Device, int, int], Outcome]] = {
    "k*G": _base,
    "k*P": _point,
    "sign": _sign,
}


@dataclass(frozen=True)
class Scores:
    """For each cycle, the smaller |t| of the two experiments."""

    total: list[float]  # of all toggles together, as a power trace would show them
    signal: list[float]  # of the register or bus that leaks most, as a probe on it would

    def leaking(self) -> list[int]:
        """The cycles, from 1, that fail by either measure."""
        pairs = enumerate(zip(self.total, self.signal, strict=True), 1)
        return [cycle for cycle, scores in pairs if max(scores) > THRESHOLD]


def t_test(device: Device, operation: str, traces: int) -> Scores:
    """Each of the two experiments gets `traces` with the fixed secret and as many random ones."""
    random = Random(7)
    groups = [0, 1, 2, 3] * traces
    random.shuffle(groups)
    cycles = set()
    for group in groups:
        secret = random.randrange(1, SM2.n - 1) if group % 2 else FIXED_SECRET
        outcome = OPERATIONS[operation](device, secret, group)
        if outcome.fault != Fault.NONE:
            raise SimulatorError(f"{operation} ended with the fault {outcome.fault.name}")
        cycles.add(outcome.cycles)
    if len(cycles) > 1:
        raise SimulatorError(f"{operation} took {sorted(cycles)} cycles")
    scores = [hundredths / 100 for hundredths in device("scores")]
    return Scores(scores[0::2], scores[1::2])
