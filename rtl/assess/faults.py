"""Flips one register bit in each run of an operation, and sorts what comes out."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from model import sm2
from model.curves import SM2
from rtl.assess.device import Device, E, Fault, K, Mode, Outcome, R, X, Y

VERDICTS = ("unharmed", "refused", "wrong")
KEY, NONCE, DIGEST = SM2.n // 3 ^ SM2.b, SM2.n // 7 ^ SM2.b, SM2.b
PUBLIC_KEY = SM2.multiple(KEY)
SIGNATURE = sm2.sign(KEY, DIGEST, NONCE)


@dataclass(frozen=True)
class Operation:
    mode: Mode
    numbers: dict[int, int]
    expected: tuple[int, int] | None = None  # None if there must be no result

    def is_right(self, result: tuple[int, int]) -> bool:
        # A flip before a nonce is drawn may change it, and leave the signature as good as any.
        if self.mode == Mode.SIGN:
            return result == SIGNATURE or sm2.verify(PUBLIC_KEY, DIGEST, *result)
        return result == self.expected


def _verification(digest: int) -> dict[int, int]:
    return {X: PUBLIC_KEY[0], Y: PUBLIC_KEY[1], E: digest, R: SIGNATURE[0], K: SIGNATURE[1]}


OPERATIONS = {
    "k*G": Operation(Mode.BASE, {K: KEY}, PUBLIC_KEY),
    "k*P": Operation(Mode.SECRET, {K: KEY, X: SM2.g[0], Y: SM2.g[1]}, PUBLIC_KEY),
    "sign": Operation(Mode.SIGN, {E: DIGEST}),
    # One flipped bit away from valid, in the digest and in the difference that decides.
    "forgery": Operation(Mode.VERIFY, _verification(DIGEST ^ 1)),
}


@dataclass(frozen=True)
class Register:
    index: int
    name: str
    bits: int


def registers(device: Device) -> list[Register]:
    signals = enumerate(word.split(":") for word in device.words("signals"))
    return [Register(i, name, int(bits, 16)) for i, (name, bits) in signals if name[-2:] == "_q"]


class Target:
    """A device that runs one operation again and again, always on the same random numbers."""

    def __init__(self, device: Device, operation: str, blinded: bool) -> None:
        self.device, self.operation = device, OPERATIONS[operation]
        share = SM2.n // 11 ^ SM2.b
        self.random = [(NONCE - share) % SM2.n, SM2.g[0], share] if blinded else [NONCE]
        self.has_key = False
        self.cycles = self._run(None).cycles

    def _run(self, flip: tuple[int, int, int] | None) -> Outcome:
        if self.operation.mode == Mode.SIGN and not self.has_key:
            self.device.run(Mode.LOAD_KEY, {K: KEY})
        self.device.plant(*self.random)
        if flip:
            self.device("flip", *flip)
        outcome = self.device.run(self.operation.mode, self.operation.numbers)
        self.has_key = outcome.result == SIGNATURE
        return outcome

    def flip(self, cycle: int, register: Register, bit: int) -> str:
        """One of VERDICTS. A refusal that shows anything but zeros is a wrong result too."""
        outcome = self._run((cycle, register.index, bit))
        if outcome.fault == Fault.NONE:
            return "unharmed" if self.operation.is_right(outcome.result) else "wrong"
        return "refused" if outcome.result == (0, 0) else "wrong"


def campaign(target: Target, flips: int) -> Counter[str]:
    """Uniform choices would seldom meet the short registers, the bits at either end of one, or the
    cycles before and after the main loop, so those are favoured."""
    random, choices, cycles = Random(8), registers(target.device), target.cycles
    spans = [(1, cycles), (1, cycles), (1, cycles // 40), (cycles - cycles // 40, cycles)]
    verdicts: Counter[str] = Counter()
    for _ in range(flips):
        register = random.choice(choices)
        bit = random.choice([0, register.bits - 1, *random.choices(range(register.bits), k=6)])
        verdicts[target.flip(random.randint(*random.choice(spans)), register, bit)] += 1
    return verdicts
