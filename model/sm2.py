"""SM2 signatures, encryption and key exchange (GB/T 32918)."""

from dataclasses import dataclass

from model import der, rfc6979
from model.curves import SM2, Affine, coordinates, to_bytes, to_int, uncompressed
from model.sm3 import hmac_sm3, kdf, sm3

DEFAULT_ID = b"1234567812345678"
N = SM2.n


def z_value(public: Affine, signer_id: bytes = DEFAULT_ID) -> bytes:
    curve = to_bytes(SM2.a % SM2.p) + to_bytes(SM2.b) + coordinates(SM2.g)
    return sm3((8 * len(signer_id)).to_bytes(2, "big") + signer_id + curve + coordinates(public))


def digest(public: Affine, message: bytes, signer_id: bytes = DEFAULT_ID) -> int:
    return to_int(sm3(z_value(public, signer_id) + message))


def sign(d: int, e: int, k: int) -> tuple[int, int]:
    r = (e + SM2.multiple(k)[0]) % N
    s = pow(1 + d, -1, N) * (k - r * d) % N
    if r == 0 or r + k == N or s == 0:
        raise ValueError("this nonce must be redrawn")
    return r, s


def sign_deterministic(d: int, e: int) -> tuple[int, int]:
    return sign(d, e, next(rfc6979.nonces(hmac_sm3, N, d, e)))


def verify(public: Affine, e: int, r: int, s: int) -> bool:
    if not (0 < r < N and 0 < s < N) or (r + s) % N == 0:
        return False
    point = SM2.add(SM2.multiply(s, SM2.g), SM2.multiply(r + s, public))
    return point is not None and (e + point[0]) % N == r


@dataclass(frozen=True)
class Ciphertext:
    c1: Affine
    c2: bytes
    c3: bytes

    def c1c3c2(self) -> bytes:
        return uncompressed(self.c1) + self.c3 + self.c2

    def c1c2c3(self) -> bytes:
        return uncompressed(self.c1) + self.c2 + self.c3

    def der(self) -> bytes:
        return der.sequence(*self.c1, self.c3, self.c2)


def _mask(shared: Affine, data: bytes) -> bytes:
    stream = kdf(coordinates(shared), len(data))
    if not any(stream):
        raise ValueError("the key stream is empty or all zero")
    return bytes(a ^ b for a, b in zip(data, stream, strict=True))


def _check_value(shared: Affine, message: bytes) -> bytes:
    return sm3(to_bytes(shared[0]) + message + to_bytes(shared[1]))


def encrypt(public: Affine, message: bytes, k: int) -> Ciphertext:
    shared = SM2.multiple(k, public)
    return Ciphertext(SM2.multiple(k), _mask(shared, message), _check_value(shared, message))


def decrypt(d: int, ciphertext: Ciphertext) -> bytes:
    if not SM2.contains(ciphertext.c1):
        raise ValueError("C1 is not on the curve")
    return open_with(SM2.multiple(d, ciphertext.c1), ciphertext)


def open_with(shared: Affine, ciphertext: Ciphertext) -> bytes:
    message = _mask(shared, ciphertext.c2)
    if _check_value(shared, message) != ciphertext.c3:
        raise ValueError("C3 does not match")
    return message


@dataclass(frozen=True)
class Party:
    """What one side of a key exchange makes public."""

    public: Affine
    ephemeral: Affine
    signer_id: bytes = DEFAULT_ID


@dataclass(frozen=True)
class Agreement:
    key: bytes
    from_responder: bytes
    from_initiator: bytes


def truncated_x(point: Affine) -> int:
    return 2**127 + point[0] % 2**127


def exchange(d: int, r: int, initiator: Party, responder: Party, length: int) -> Agreement:
    """The result for whichever of the two parties owns the secrets d and r."""
    initiating = SM2.multiple(r) == initiator.ephemeral
    own, peer = (initiator, responder) if initiating else (responder, initiator)
    base = SM2.add(peer.public, SM2.multiply(truncated_x(peer.ephemeral), peer.ephemeral))
    shared = SM2.multiply(d + truncated_x(own.ephemeral) * r, base)
    if shared is None:
        raise ValueError("the shared point is at infinity")
    names = b"".join(z_value(party.public, party.signer_id) for party in (initiator, responder))
    points = coordinates(initiator.ephemeral) + coordinates(responder.ephemeral)
    transcript = to_bytes(shared[1]) + sm3(to_bytes(shared[0]) + names + points)
    key = kdf(coordinates(shared) + names, length)
    return Agreement(key, sm3(b"\2" + transcript), sm3(b"\3" + transcript))
