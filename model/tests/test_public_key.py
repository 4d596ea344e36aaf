import hashlib

import pytest

from model import ecdsa, sm2
from model.curves import CURVES, P256, SM2
from model.edges import edge_points, edge_scalars
from model.sm3 import hmac_sm3, sm3

unhex = bytes.fromhex


def number(text):
    return int(text, 16)


@pytest.mark.parametrize("curve", CURVES, ids=lambda curve: curve.name)
def test_generator_has_the_stated_order(curve):
    assert curve.contains(curve.g)
    assert curve.multiple(curve.n - 1) == curve.negate(curve.g)


def test_edges_hold_the_known_traps():
    trap = 0xE00000010000000000000000000000008DFC2094DE39FAD4AC440BF6C62ABEDD
    wide_trap = trap + (0x1E << 248)
    assert {2, 6, SM2.n - 2, SM2.n - 6, trap, SM2.n - trap, wide_trap} <= set(edge_scalars(SM2))
    assert edge_points(SM2)[0][0] == 0


def test_sm3(standards):
    for case in standards["sm3"]:
        assert sm3(unhex(case["msg"])).hex() == case["digest"]
    for case in standards["hmac_sm3"]:
        assert hmac_sm3(unhex(case["key"]), unhex(case["msg"])).hex() == case["mac"]


def test_sm2_signature(standards):
    for case in standards["sm2_sign"]:
        public = SM2.multiple(number(case["d"]))
        e = sm2.digest(public, unhex(case["msg"]), unhex(case["id"]))
        r, s = sm2.sign(number(case["d"]), e, number(case["k"]))
        assert (r, s) == (number(case["r"]), number(case["s"]))
        assert sm2.verify(public, e, r, s)
        assert not sm2.verify(public, e + 1, r, s)


def test_sm2_encryption(standards):
    for case in standards["sm2_encrypt"]:
        d = number(case["d"])
        ciphertext = sm2.encrypt(SM2.multiple(d), unhex(case["msg"]), number(case["k"]))
        assert ciphertext.c1c3c2().hex() == case["c1"] + case["c3"] + case["c2"]
        assert ciphertext.c1c2c3().hex() == case["c1"] + case["c2"] + case["c3"]
        assert ciphertext.der().hex() == case["der"]
        assert sm2.decrypt(d, ciphertext).hex() == case["msg"]


def test_sm2_key_exchange(standards):
    for case in standards["sm2_key_exchange"]:
        secrets = [(number(case[f"d_{side}"]), number(case[f"r_{side}"])) for side in "ab"]
        parties = [sm2.Party(SM2.multiple(d), SM2.multiple(r)) for d, r in secrets]
        expected = sm2.Agreement(*(unhex(case[name]) for name in ("key", "s_b", "s_a")))
        for d, r in secrets:
            assert sm2.exchange(d, r, *parties, 16) == expected


def test_rfc6979(standards):
    for case in standards["rfc6979_p256"]:
        d, digest = number(case["d"]), hashlib.new(case["hash"], unhex(case["msg"])).digest()
        r, s = ecdsa.sign_deterministic(P256, d, digest, case["hash"])
        assert (r, s) == (number(case["r"]), number(case["s"]))
        assert ecdsa.verify(P256, P256.multiple(d), digest, r, s)
