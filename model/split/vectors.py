"""Whole exchanges: honest ones, and ones in which a side tells one lie and is otherwise correct."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from model import sm2
from model.curves import SM2, to_bytes, to_int, uncompressed
from model.sm3 import sm3
from model.split import protocols
from model.split.share import CLIENT, DECRYPTING, SERVER, SIGNING, Half, Share
from model.split.side import G, Lies, N, RefusalError, Side, times

Row = dict[str, str | list[str]]
Lie = Callable[[bytes], bytes]

CLIENT_SEED, SERVER_SEED = sm3(b"client seed"), sm3(b"server seed")
A, B, C = (to_int(sm3(name)) % N for name in (b"a", b"b", b"c"))
MESSAGE = "转账 100".encode()


@dataclass(frozen=True)
class Case:
    operation: str
    client: Callable[[Side], protocols.Steps]
    shares: tuple[Share, Share] | None = None
    inputs: dict[str, bytes] = field(default_factory=dict)


def pair(purpose: int) -> tuple[Share, Share]:
    halves = Half(CLIENT, A, times(pow(B, -1, N), G)), Half(SERVER, B, times(pow(A, -1, N), G))
    return Share(purpose, halves[:1], 7, 3), Share(purpose, halves[1:], 7, 5)


def cases() -> dict[str, Case]:
    signing, decrypting = pair(SIGNING), pair(DECRYPTING)
    ciphertext = sm2.encrypt(decrypting[0].public, MESSAGE, C)
    # As a refresh leaves them if its fifth message is lost.
    (client,), (server,) = (share.halves for share in signing)
    cut = (
        signing[0].revised(8, client.scaled(C)),
        signing[1].revised(7, server, server.scaled(pow(C, -1, N))),
    )

    def generate(purpose: int) -> Case:
        run = partial(protocols.generate, purpose=purpose)
        return Case("generate", run, None, {"purpose": bytes([purpose])})

    def sign(shares: tuple[Share, Share], data: bytes, signer_id: bytes | None) -> Case:
        run = partial(protocols.sign, share=shares[0], data=data, signer_id=signer_id)
        if signer_id is None:
            return Case("sign-digest", run, shares, {"data": data})
        return Case("sign", run, shares, {"data": data, "id": signer_id})

    decrypt = partial(protocols.decrypt, share=decrypting[0], ciphertext=ciphertext)
    return {
        "generate": generate(SIGNING),
        "generate for decrypting": generate(DECRYPTING),
        "sign": sign(signing, MESSAGE, sm2.DEFAULT_ID),
        "sign nothing under the empty ID": sign(signing, b"", b""),
        "sign a digest above n": sign(signing, b"\xff" * 32, None),
        "sign after a cut refresh": sign(cut, MESSAGE, b"alice"),
        "decrypt": Case("decrypt", decrypt, decrypting, {"data": ciphertext.c1c3c2()}),
        "refresh": Case("refresh", partial(protocols.refresh, share=signing[0]), signing),
        "refresh after a cut refresh": Case(
            "refresh", partial(protocols.refresh, share=cut[0]), cut
        ),
    }


def play(case: Case, lies: Lies) -> Row:
    """The exchange up to its end, or up to the message that is refused."""
    sides = Side(CLIENT_SEED, lies), Side(SERVER_SEED, lies)
    steps = case.client(sides[0]), protocols.serve(sides[1], case.shares and case.shares[1])
    row: Row = {"operation": case.operation, **{k: v.hex() for k, v in case.inputs.items()}}
    row |= {"client_seed": CLIENT_SEED.hex(), "server_seed": SERVER_SEED.hex()}
    for name, share in zip(("client_share", "server_share"), case.shares or (), strict=False):
        row[name] = share.to_bytes().hex()
    messages: list[str] = []
    next(steps[0])
    while sent := sides[len(messages) % 2].outgoing:
        messages.append(sent.hex())
        try:
            sides[len(messages) % 2].receive(sent)
            next(steps[len(messages) % 2], None)
        except RefusalError as refusal:
            return row | {"messages": messages, "refusal": str(refusal)}
    for name, side in zip(("client_stores", "server_stores"), sides, strict=True):
        row[name] = [share.hex() for share in side.stored]
    return row | {"messages": messages, "result": sides[0].result.hex()}


def next_number(data: bytes) -> bytes:
    return (to_int(data) + 1).to_bytes(len(data), "big")


def becomes(value: bytes) -> Lie:
    return lambda _: value


def cheats() -> list[tuple[str, int, str, Lie, int, str]]:
    """The case, the message and field that are false, the lie, and where and why it is refused."""
    off_curve, identity = next_number, becomes(bytes(65))
    other_point = becomes(uncompressed(times(C, G)))
    unreduced = becomes(b"\4" + to_bytes(SM2.p) + to_bytes((SM2.lift(0) or G)[1]))

    def spied(name: str, secret: str) -> int:
        seen: dict[str, bytes] = {}
        play(cases()[name], {(1, secret): lambda value: seen.setdefault(secret, value)})
        return to_int(seen[secret])

    # Only a server that knew the client's secrets could make H = ±G, or R2 = -R1.
    cancelling = pow(spied("generate", "secret share"), -1, N)
    opposite = -spied("sign", "secret nonce") * pow(A, -1, N) % N

    def reopened(name: str, secret: str) -> Lie:
        """A sound opening of another commitment, made in the same place."""
        row = play(cases()[name], {(1, secret): next_number})
        return becomes(bytes.fromhex(row["messages"][2])[22 : 22 + 162])

    return [
        ("generate", 1, "purpose", becomes(b"\3"), 1, "Malformed"),
        ("generate", 1, "committed point", off_curve, 3, "Point"),
        ("generate", 1, "committed point", other_point, 3, "ShareProof"),
        ("generate", 1, "committed claim", becomes(b"server share"), 3, "ShareProof"),
        ("generate", 2, "B", identity, 2, "Point"),
        ("generate", 2, "B", other_point, 2, "ShareProof"),
        ("generate", 2, "secret share", becomes(to_bytes(cancelling)), 2, "Degenerate"),
        ("generate", 2, "secret share", becomes(to_bytes(N - cancelling)), 2, "Degenerate"),
        ("generate", 3, "opening", reopened("generate", "secret share"), 3, "Commitment"),
        ("generate", 3, "seal response", next_number, 3, "ShareProof"),
        ("generate", 4, "seal response", next_number, 4, "ShareProof"),
        ("sign", 1, "key", other_point, 1, "OtherKey"),
        ("sign", 1, "epoch", next_number, 1, "Stale"),
        ("sign", 1, "own point", other_point, 1, "Stale"),
        ("sign", 1, "committed point", identity, 3, "Point"),
        ("sign", 1, "committed point", other_point, 3, "NonceProof"),
        ("sign", 1, "committed masks", off_curve, 3, "Point"),
        ("sign", 1, "committed response", becomes(to_bytes(N)), 3, "Malformed"),
        ("sign", 2, "R2", unreduced, 2, "Point"),
        ("sign", 2, "R2", other_point, 2, "NonceProof"),
        ("sign", 2, "secret nonce", becomes(to_bytes(opposite)), 2, "Degenerate"),
        ("sign", 2, "proof claim", becomes(b"client nonce"), 2, "NonceProof"),
        ("sign", 3, "opening", reopened("sign", "secret nonce"), 3, "Commitment"),
        ("sign", 3, "seal response", next_number, 3, "ShareProof"),
        ("sign", 3, "seal", lambda seal: seal + b"\0", 3, "Malformed"),
        ("sign", 4, "t", next_number, 4, "Answer"),
        ("sign", 4, "t", becomes(bytes(32)), 4, "Malformed"),
        ("decrypt", 1, "T", off_curve, 1, "Point"),
        ("decrypt", 1, "seal response", next_number, 1, "ShareProof"),
        ("decrypt", 2, "U", identity, 2, "Point"),
        ("decrypt", 2, "multiplier", next_number, 2, "Answer"),
        ("decrypt", 2, "multiplier, witness", next_number, 2, "Answer"),
        ("refresh", 1, "offer", identity, 1, "Point"),
        ("refresh", 2, "offer", off_curve, 2, "Point"),
        ("refresh", 2, "seal response", next_number, 2, "ShareProof"),
        ("refresh", 3, "seal response", next_number, 3, "ShareProof"),
        ("refresh", 3, "server c", next_number, 4, "ShareProof"),
        ("refresh", 4, "seal response", next_number, 4, "ShareProof"),
        ("refresh", 5, "seal response", next_number, 5, "ShareProof"),
        ("refresh", 6, "seal response", next_number, 6, "ShareProof"),
    ]


def honest_exchanges() -> Iterator[Row]:
    for name, case in cases().items():
        yield {"name": name} | play(case, {})


def cheating_exchanges() -> Iterator[Row]:
    by_name = cases()
    for name, step, fields, lie, refused_at, refusal in cheats():
        row = play(by_name[name], {(step, each): lie for each in fields.split(", ")})
        title = f"{name}, with a false {fields} in message {step}"
        assert (len(row["messages"]), row.get("refusal")) == (refused_at, refusal), title
        yield {"name": title} | row
