"""SM9 keys, signatures, key encapsulation, encryption and key exchange (GB/T 38635.2)."""

from dataclasses import dataclass
from functools import cache

from model import sm4_modes
from model.curves import Affine, coordinates, to_int
from model.sm3 import kdf, sm3
from model.sm9_pairing import G1, P1, P2, Element, N, Twisted, add, multiple, pairing

SIGNING_HID, ENCRYPTION_HID = 1, 3


def to_range(prefix: int, data: bytes) -> int:
    """H1 or H2, by its number."""
    return to_int(kdf(bytes([prefix]) + data, 40)) % (N - 1) + 1


def h1(identity: bytes, hid: int) -> int:
    return to_range(1, identity + bytes([hid]))


def user_number(master: int, identity: bytes, hid: int) -> int:
    return master * pow(h1(identity, hid) + master, -1, N) % N


def signing_key(master: int, identity: bytes, hid: int = SIGNING_HID) -> Affine:
    return G1.multiple(user_number(master, identity, hid))


def decryption_key(master: int, identity: bytes, hid: int = ENCRYPTION_HID) -> Twisted:
    return multiple(user_number(master, identity, hid))


master_pairing = cache(pairing)


def sign(public: Twisted, key: Affine, message: bytes, r: int) -> tuple[int, Affine]:
    h = to_range(2, message + (master_pairing(P1, public) ** r).to_bytes())
    return h, G1.multiple((r - h) % N, key)


def verify(public: Twisted, identity: bytes, message: bytes, h: int, s: Affine) -> bool:
    if not (0 < h < N and G1.contains(s)):
        return False
    signer = add(multiple(h1(identity, SIGNING_HID)), public)
    w = pairing(s, signer) * master_pairing(P1, public) ** h
    return to_range(2, message + w.to_bytes()) == h


def offer(public: Affine, identity: bytes, hid: int, r: int) -> tuple[Affine, Element]:
    """A point for the holder of the identity's key, and what that key pairs it to."""
    recipient = G1.add(G1.multiple(h1(identity, hid)), public)
    if recipient is None:
        raise ValueError("this identity can have no key")
    return G1.multiple(r, recipient), master_pairing(public, P2) ** r


def encapsulate(public: Affine, identity: bytes, length: int, r: int) -> tuple[bytes, Affine]:
    point, w = offer(public, identity, ENCRYPTION_HID, r)
    return kdf(coordinates(point) + w.to_bytes() + identity, length), point


def decapsulate(key: Twisted, identity: bytes, point: Affine, length: int) -> bytes:
    return kdf(coordinates(point) + pairing(point, key).to_bytes() + identity, length)


def encrypt(public: Affine, identity: bytes, message: bytes, r: int, cipher: str = "xor") -> bytes:
    """C1, C3 and C2, with the standard's ciphers: `xor` or `sm4-ecb`."""
    key, point = encapsulate(public, identity, (len(message) if cipher == "xor" else 16) + 32, r)
    k1, k2 = key[:-32], key[-32:]
    if cipher == "xor":
        c2 = sm4_modes.xor(message, k1)
    else:
        c2 = sm4_modes.ecb(k1, sm4_modes.pkcs7(message))
    return coordinates(point) + sm3(c2 + k2) + c2


@dataclass(frozen=True)
class Exchange:
    initiator_point: Affine
    responder_point: Affine
    key: bytes
    from_responder: bytes
    from_initiator: bytes


def exchange(
    public: Affine, identities: tuple[bytes, bytes], nonces: tuple[int, int], length: int, hid: int
) -> Exchange:
    """Both sides at once, the initiator first. With both nonces, no user's key is needed."""
    point_a, g1 = offer(public, identities[1], hid, nonces[0])
    point_b, g2 = offer(public, identities[0], hid, nonces[1])
    first, rest = g1.to_bytes(), g2.to_bytes() + (g1 ** nonces[1]).to_bytes()
    transcript = b"".join(identities) + coordinates(point_a) + coordinates(point_b)
    s_b, s_a = (sm3(prefix + first + sm3(rest + transcript)) for prefix in (b"\x82", b"\x83"))
    return Exchange(point_a, point_b, kdf(transcript + first + rest, length), s_b, s_a)
