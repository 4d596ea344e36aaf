import json
from math import gcd

from model import sm9, vectors
from model.curves import to_int, uncompressed
from model.sm9_pairing import G1, P1, N, P, T, multiple, twisted_bytes

EXAMPLES = json.loads((vectors.FOLDER / "sm9-examples.json").read_text())


def example(name):
    return {field: bytes.fromhex(value) for field, value in EXAMPLES[name].items()}


def test_the_standards_signature():
    case = example("signature")
    master, identity, message = to_int(case["master"]), case["id"], case["message"]
    public = multiple(master)
    assert sm9.master_pairing(P1, public).to_bytes() == case["pairing"]
    assert sm9.h1(identity, 1) == to_int(case["h1"])
    h, s = sm9.sign(public, sm9.signing_key(master, identity), message, to_int(case["r"]))
    assert (h, uncompressed(s)) == (to_int(case["h"]), case["s"])
    assert sm9.verify(public, identity, message, h, s)
    assert not sm9.verify(public, b"Bob", message, h, s)


def test_the_standards_encapsulation_and_encryption():
    case, sealed = example("encapsulation"), example("encryption")
    master, identity = to_int(case["master"]), case["id"]
    public, key = G1.multiple(master), sm9.decryption_key(master, identity)
    assert (uncompressed(public), twisted_bytes(key)) == (case["public"], case["key"])
    shared, point = sm9.encapsulate(public, identity, 32, to_int(case["r"]))
    assert (shared, uncompressed(point)) == (case["k"], case["c"])
    assert sm9.decapsulate(key, identity, point, 32) == shared
    for cipher, field in (("xor", "xor"), ("sm4-ecb", "ecb")):
        made = sm9.encrypt(public, identity, sealed["message"], to_int(sealed["r"]), cipher)
        assert made == sealed[field]


def test_the_standards_exchange():
    case = example("exchange")
    public, identities = G1.multiple(to_int(case["master"])), (case["id_a"], case["id_b"])
    nonces = to_int(case["r_a"]), to_int(case["r_b"])
    assert sm9.exchange(public, identities, nonces, 16, 3).key == case["key"]
    run = sm9.exchange(public, identities, nonces, 16, 2)
    expected = (case["hid_2_key"], case["hid_2_s_b"], case["hid_2_s_a"])
    assert (run.key, run.from_responder, run.from_initiator) == expected


def test_the_end_of_millers_loop_tells_g2_from_the_rest_of_the_twist():
    # 6t + 2 + x - x^2 + x^3 is a + bx, since the Frobenius map has x^2 = trace * x - p.
    trace = P + 1 - N
    a, b = 6 * T + 2 + P - trace * P, 1 - trace + trace * trace - P
    degree = a * a + a * b * trace + b * b * P
    assert degree % N == 0
    assert gcd(degree, 2 * P - N) == 1
