"""Writes vectors/*.json, which every target's tests read: `python3 -m model.vectors`.

Every value is lower-case hex, except a verdict or a name.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from random import Random

from model import der, ecdsa, ff1_vectors, sm2, sm4_vectors, sm9_vectors, zuc_vectors
from model.curves import CURVES, SM2, Affine, Curve, coordinates, to_bytes, to_int, uncompressed
from model.edges import edge_points, edge_scalars, lane_scalars
from model.sm3 import hmac_sm3, kdf, sm3
from model.split import vectors as split_vectors

FOLDER = Path(__file__).resolve().parents[1] / "vectors"
Row = dict[str, str | bool]


def row(**values: bool | int | bytes | Affine) -> Row:
    def text(value: int | bytes | Affine) -> str:
        if isinstance(value, tuple):
            return uncompressed(value).hex()
        return (to_bytes(value) if isinstance(value, int) else value).hex()

    return {name: v if isinstance(v, bool) else text(v) for name, v in values.items()}


def raw(signature: tuple[int, int]) -> bytes:
    return b"".join(map(to_bytes, signature))


def multiples(curve: Curve, rng: Random) -> Iterator[Row]:
    """d's public key, and the x that it shares with a peer."""
    peers = [*edge_points(curve), curve.multiple(rng.randrange(1, curve.n))]
    scalars = edge_scalars(curve) + lane_scalars(curve)
    scalars += [rng.randrange(1, curve.n) for _ in range(8)]
    for i, d in enumerate(d for d in scalars if curve != SM2 or d != curve.n - 1):
        peer = peers[i % len(peers)]
        yield row(d=d, public=curve.multiple(d), peer=peer, shared=curve.multiple(d, peer)[0])


def claim(curve: Curve, key: Affine, u: int, v: int, x: int) -> Row:
    """A signature and digest that make the verifier test whether u G + v key has this x."""
    n = curve.n
    if curve == SM2:
        r, s = (v - u) % n, u
        e = (r - x) % n
        return row(public=key, digest=e, signature=raw((r, s)), valid=sm2.verify(key, e, r, s))
    r = x % n
    s = r * pow(v, -1, n) % n
    digest = to_bytes(u * s % n)
    valid = ecdsa.verify(curve, key, digest, r, s)
    return row(public=key, digest=digest, signature=raw((r, s)), valid=valid)


def verifications(curve: Curve, rng: Random) -> Iterator[Row]:
    n = curve.n
    big, other = rng.randrange(1, n), rng.randrange(1, n)
    # Keys that are small multiples of G make partial sums collide along the way.
    for d in (1, 2, 3, n - 2, 2**128, big):
        key = curve.multiple(d)
        pairs = [(other * d, other), (-other * d, other), (0, other), (1, 2), (n - 1, 3)]
        for u, v in (*pairs, (2**200 * d + 1, 2**200), (big, other)):
            total = curve.multiply(u + v * d, curve.g)
            yield claim(curve, key, u % n, v, total[0] if total else big)
    for target in edge_points(curve):
        difference = curve.add(target, curve.multiply(-big, curve.g))
        key = curve.multiple(pow(other, -1, n), difference)
        # The last x is congruent to the true one modulo p, but not modulo n.
        for x in (target[0], target[0] + 1, target[0] + curve.p):
            yield claim(curve, key, big, other, x)


def ecdsa_signatures(curve: Curve, rng: Random) -> Iterator[Row]:
    digests = [hashlib.sha256(b"").digest(), bytes(32), b"\xff" * 32]
    for digest in digests + [rng.randbytes(length) for length in (1, 20, 31, 33, 64)]:
        d = rng.randrange(1, curve.n)
        yield row(d=d, digest=digest, signature=raw(ecdsa.sign_deterministic(curve, d, digest)))


def sm2_signatures(rng: Random) -> Iterator[Row]:
    for signer_id in (sm2.DEFAULT_ID, b"", "签名者".encode(), rng.randbytes(300)):
        for length in (0, 23, 24, 200):
            d, message = rng.randrange(1, SM2.n - 1), rng.randbytes(length)
            e = sm2.digest(SM2.multiple(d), message, signer_id)
            pair = sm2.sign_deterministic(d, e)
            forms = {"signature": raw(pair), "der": der.sequence(*pair)}
            yield row(d=d, id=signer_id, message=message, digest=e, **forms)


def sm2_ciphertexts(rng: Random) -> Iterator[Row]:
    d = rng.randrange(1, SM2.n - 1)
    public = SM2.multiple(d)
    cases = [(rng.randrange(1, SM2.n), length) for length in (1, 32, 33, 128, 256, 1100)]
    # An x that starts like a prefix or with a zero byte, then a shared x with a zero byte.
    for base, first in ((SM2.g, 0), (SM2.g, 2), (SM2.g, 4), (public, 0)):
        cases.append((next(k for k in count(1) if SM2.multiple(k, base)[0] >> 248 == first), 40))
    for k, length in cases:
        message = rng.randbytes(length)
        out = sm2.encrypt(public, message, k)
        yield row(
            d=d, k=k, message=message, c1c3c2=out.c1c3c2(), c1c2c3=out.c1c2c3(), der=out.der()
        )


def sm2_zero_key_streams(rng: Random) -> Iterator[Row]:
    """A k that encryption must redraw for one byte, and a ciphertext to refuse."""
    d, message = rng.randrange(1, SM2.n - 1), b"m"
    public = SM2.multiple(d)
    k = next(k for k in count(1) if kdf(coordinates(SM2.multiple(k, public)), 1) == b"\0")
    x, y = map(to_bytes, SM2.multiple(k, public))
    forged = sm2.Ciphertext(SM2.multiple(k), message, sm3(x + message + y))
    yield row(d=d, k=k, message=message, c1c3c2=forged.c1c3c2())


def sm2_exchanges(rng: Random) -> Iterator[Row]:
    for id_a, id_b, length in ((b"alice", b"bob", 16), (b"", sm2.DEFAULT_ID, 100)):
        d_a, r_a, d_b, r_b = (rng.randrange(1, SM2.n - 1) for _ in range(4))
        a = sm2.Party(SM2.multiple(d_a), SM2.multiple(r_a), id_a)
        b = sm2.Party(SM2.multiple(d_b), SM2.multiple(r_b), id_b)
        result = sm2.exchange(d_a, r_a, a, b, length)
        inputs = row(d_a=d_a, r_a=r_a, id_a=id_a, d_b=d_b, r_b=r_b, id_b=id_b)
        yield inputs | row(key=result.key, s_b=result.from_responder, s_a=result.from_initiator)


def sm3_hashes(rng: Random) -> Iterator[Row]:
    for length in (0, 1, 55, 56, 63, 64, 65, 119, 120, 128, 1000):
        message, key = rng.randbytes(length), rng.randbytes(length % 100)
        yield row(message=message, digest=sm3(message), key=key, hmac=hmac_sm3(key, message))


def files() -> dict[str, str]:
    rng = Random(to_int(b"jadeseal"))
    tables: dict[str, Iterable[object]] = {
        "sm3": sm3_hashes(rng),
        "sm2-sign": sm2_signatures(rng),
        "sm2-encrypt": sm2_ciphertexts(rng),
        "sm2-zero-key-stream": sm2_zero_key_streams(rng),
        "sm2-exchange": sm2_exchanges(rng),
        "sm2-split": split_vectors.honest_exchanges(),
        "sm2-split-cheating": split_vectors.cheating_exchanges(),
        "sm4": sm4_vectors.messages(Random(4)),
        "sm4-cmac": sm4_vectors.cmacs(Random(4)),
        "sm9-sign": sm9_vectors.signatures(Random(9)),
        "sm9-encrypt": sm9_vectors.ciphertexts(Random(9)),
        "sm9-outside-g2": sm9_vectors.outside_g2(),
        "zuc": zuc_vectors.streams(Random(5)),
        "zuc-mac": zuc_vectors.macs(Random(5)),
        "ff1": ff1_vectors.values(Random(6)),
    }
    for curve in CURVES:
        tables[f"{curve.name}-multiply"] = multiples(curve, rng)
        tables[f"{curve.name}-verify"] = verifications(curve, rng)
        if curve != SM2:
            tables[f"{curve.name}-sign"] = ecdsa_signatures(curve, rng)
    lines = {name: ",\n".join(map(json.dumps, rows)) for name, rows in tables.items()}
    return {f"{name}.json": f"[\n{rows}\n]\n" for name, rows in lines.items()}


if __name__ == "__main__":
    for file_name, content in files().items():
        (FOLDER / file_name).write_text(content, encoding="utf-8")
