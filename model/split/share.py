"""A share, and the bytes that store it."""

from dataclasses import dataclass, replace

from model.curves import SM2, Affine, to_bytes, uncompressed
from model.split.side import G, N, Side, require, times

CLIENT, SERVER = 1, 2
SIGNING, DECRYPTING = 1, 2
ROLE_NAMES = {CLIENT: "client", SERVER: "server"}


@dataclass(frozen=True)
class Half:
    """One side's factor of 1 / (1 + d) in one epoch, and the other side's public point."""

    role: int
    factor: int
    peer: Affine

    @property
    def inverse(self) -> int:
        return pow(self.factor, -1, N)

    @property
    def own(self) -> Affine:
        return times(self.inverse, G)

    @property
    def joint(self) -> Affine:
        return times(self.inverse, self.peer)

    def scaled(self, by: int) -> "Half":
        return Half(self.role, self.factor * by % N, times(by, self.peer))

    def seal(self, side: Side) -> None:
        side.prove("seal", f"{ROLE_NAMES[self.role]} share", [(G, self.own)], self.inverse)

    def check_seal(self, side: Side) -> None:
        other = ROLE_NAMES[CLIENT + SERVER - self.role]
        side.check(f"{other} share", [(G, self.peer)], "ShareProof")


@dataclass(frozen=True)
class Share:
    purpose: int
    halves: tuple[Half, ...]
    epoch: int = 0
    revision: int = 1

    @property
    def public(self) -> Affine:
        joint = self.halves[0].joint
        point = SM2.add(joint, SM2.negate(G))
        require(joint[0] != G[0], "Degenerate")
        assert point is not None
        return point

    def revised(self, epoch: int, *halves: Half) -> "Share":
        return replace(self, halves=halves, epoch=epoch, revision=self.revision + 1)

    def to_bytes(self) -> bytes:
        facts = bytes([1, self.halves[0].role, self.purpose, len(self.halves)])
        facts += self.epoch.to_bytes(4, "big") + self.revision.to_bytes(4, "big")
        halves = (uncompressed(half.peer) + to_bytes(half.factor) for half in self.halves)
        return facts + uncompressed(self.public) + b"".join(halves)

    def request(self, side: Side, operation: int) -> Half:
        """Starts the client's first message, as far as the reference to this share."""
        (half,) = self.halves
        side.hedge(half.factor)
        side.open(operation)
        side.put("key", uncompressed(self.public))
        side.put("epoch", self.epoch.to_bytes(4, "big"))
        side.put("own point", uncompressed(half.own))
        return half

    def select(self, side: Side, purpose: int) -> tuple[int, Half]:
        """Takes that reference, and returns its epoch and the server's half."""
        key, epoch, peer = side.take_point(), int.from_bytes(side.take(4), "big"), side.take_point()
        require(key == self.public, "OtherKey")
        require(purpose == self.purpose, "Purpose")
        by_epoch = dict(enumerate(self.halves, self.epoch))
        require(epoch in by_epoch and by_epoch[epoch].peer == peer, "Stale")
        side.hedge(by_epoch[epoch].factor)
        return epoch, by_epoch[epoch]
