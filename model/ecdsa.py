"""ECDSA (FIPS 186-5) on 256-bit curves."""

import hmac

from model import rfc6979
from model.curves import Affine, Curve, to_int


def truncate(digest: bytes) -> int:
    return to_int(digest[:32])


def sign(curve: Curve, d: int, digest: bytes, k: int) -> tuple[int, int]:
    r = curve.multiple(k)[0] % curve.n
    s = pow(k, -1, curve.n) * (truncate(digest) + r * d) % curve.n
    if r == 0 or s == 0:
        raise ValueError("this nonce must be redrawn")
    return r, s


def sign_deterministic(
    curve: Curve, d: int, digest: bytes, hash_name: str = "sha256"
) -> tuple[int, int]:
    def mac(key: bytes, message: bytes) -> bytes:
        return hmac.digest(key, message, hash_name)

    return sign(curve, d, digest, next(rfc6979.nonces(mac, curve.n, d, truncate(digest))))


def verify(curve: Curve, public: Affine, digest: bytes, r: int, s: int) -> bool:
    if not (0 < r < curve.n and 0 < s < curve.n):
        return False
    w = pow(s, -1, curve.n)
    point = curve.add(curve.multiply(truncate(digest) * w, curve.g), curve.multiply(r * w, public))
    return point is not None and point[0] % curve.n == r
