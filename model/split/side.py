"""One side of an exchange: its messages, its derived secrets and its proofs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import count

from model.curves import SM2, Affine, to_bytes, to_int, uncompressed
from model.sm3 import sm3

N, G = SM2.n, SM2.g
Pairs = list[tuple[Affine, Affine]]
# By message number and field: what a cheating side uses in place of the true bytes.
Lies = Mapping[tuple[int, str], Callable[[bytes], bytes]]

# The cheating runs repeat much of the honest ones.
times = cache(SM2.multiple)
cached_sm3 = cache(sm3)


class RefusalError(Exception):
    """Its argument names the check that failed."""


def require(holds: bool, check: str) -> None:
    if not holds:
        raise RefusalError(check)


def labelled(label: str, context: bytes, data: bytes) -> bytes:
    return cached_sm3(b"jadeseal split 1: " + label.encode() + b"\0" + context + data)


def hash_to_scalar(label: str, context: bytes, data: bytes) -> int:
    draws = (to_int(labelled(label, context, data + bytes([i]))) for i in count())
    return next(number for number in draws if 0 < number < N)


def statement(claim: str, context: bytes, pairs: Pairs) -> bytes:
    return labelled(claim, context, b"".join(uncompressed(p) for pair in pairs for p in pair))


def challenge(context: bytes, stated: bytes, masks: bytes) -> int:
    return 1 + to_int(labelled("challenge", context, stated + masks)[:16])


@dataclass
class Side:
    seed: bytes
    lies: Lies = field(default_factory=dict)
    name: bytes = b""
    operation: int = 0
    step: int = 0
    transcript: bytes = b""
    incoming: bytes = b""
    outgoing: bytes = b""
    stored: list[bytes] = field(default_factory=list)
    result: bytes = b""

    def hedge(self, share: int) -> None:
        self.seed = sm3(self.seed + to_bytes(share))

    def context(self) -> bytes:
        return cached_sm3(self.transcript)

    def told(self, name: str, truth: bytes) -> bytes:
        return self.lies.get((self.step, name), bytes)(truth)

    def secret(self, label: str, detail: bytes = b"") -> int:
        number = hash_to_scalar(label, self.context(), self.seed + detail)
        return to_int(self.told(f"secret {label}", to_bytes(number)))

    def open(self, operation: int) -> None:
        self.operation, self.name = operation, labelled("exchange", sm3(b""), self.seed)[:16]
        self.reply()

    def receive(self, message: bytes) -> None:
        self.incoming, self.outgoing = message, b""
        self.step += 1
        require(self.take(4) == b"JSK\1", "NotAMessage")
        (operation, step), name = self.take(2), self.take(16)
        if self.step == 1:
            self.operation, self.name = operation, name
        require((operation, name) == (self.operation, self.name), "OtherExchange")
        require(step == self.step, "OutOfOrder")

    def end(self) -> None:
        require(not self.incoming, "Malformed")

    def reply(self) -> None:
        self.end()
        self.step += 1
        self.put("header", b"JSK\1" + bytes([self.operation, self.step]) + self.name)

    def put(self, name: str, truth: bytes) -> None:
        data = self.told(name, truth)
        self.transcript += data
        self.outgoing += data

    def take(self, length: int) -> bytes:
        require(len(self.incoming) >= length, "Malformed")
        data, self.incoming = self.incoming[:length], self.incoming[length:]
        self.transcript += data
        return data

    def take_point(self) -> Affine:
        data = self.take(65)
        point = to_int(data[1:33]), to_int(data[33:])
        require(data[0] == 4 and SM2.contains(point), "Point")
        return point

    def take_number(self) -> int:
        number = to_int(self.take(32))
        require(0 < number < N, "Malformed")
        return number

    def proof(self, name: str, claim: str, pairs: Pairs, logarithm: int) -> bytes:
        context = self.context()
        stated = statement(self.told(f"{name} claim", claim.encode()).decode(), context, pairs)
        nonce = self.secret("proof", stated)
        masks = b"".join(uncompressed(times(nonce, base)) for base, _ in pairs)
        masks = self.told(f"{name} masks", masks)
        response = (nonce + challenge(context, stated, masks) * logarithm) % N
        return masks + self.told(f"{name} response", to_bytes(response))

    def prove(self, name: str, claim: str, pairs: Pairs, logarithm: int) -> None:
        self.put(name, self.proof(name, claim, pairs, logarithm))

    def check(self, claim: str, pairs: Pairs, refusal: str, context: bytes = b"") -> None:
        context = context or self.context()
        masks = [self.take_point() for _ in pairs]
        response = self.take_number()
        c = challenge(context, statement(claim, context, pairs), b"".join(map(uncompressed, masks)))
        for (base, point), mask in zip(pairs, masks, strict=True):
            require(times(response, base) == SM2.add(mask, times(c, point)), refusal)

    def commit(self, claim: str, base: Affine, logarithm: int) -> bytes:
        """Returns the opening."""
        point = times(logarithm, base)
        opening = self.told("committed point", uncompressed(point))
        opening += self.proof("committed", claim, [(base, point)], logarithm)
        self.put("commitment", labelled("commitment", self.context(), opening))
        return opening

    def take_commitment(self) -> Callable[[str, Affine, str], Affine]:
        """Returns the function that takes and checks the opening."""
        context, commitment = self.context(), self.take(32)

        def take_opening(claim: str, base: Affine, refusal: str) -> Affine:
            require(len(self.incoming) >= 162, "Malformed")
            opened = labelled("commitment", context, self.incoming[:162])
            require(opened == commitment, "Commitment")
            point = self.take_point()
            self.check(claim, [(base, point)], refusal, context)
            return point

        return take_opening
