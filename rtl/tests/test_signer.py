from random import Random

import pytest

from model import sm2
from model.curves import SM2
from model.edges import edge_points
from rtl.assess.device import COMMAND, CONFIG, FORGET, START, E, Fault, K, Mode, R, X, Y

N = SM2.n
OK, BAD_SCALAR, BAD_POINT = range(3)
BAD_SIGNATURE, NO_KEY, BAD_RANDOM = range(9, 12)
# The example of GB/T 32918.5.
KEY = 0x3945208F7B2144B13F36E38AC6D39F95889393692860B51A42FB81EF4DF7C5B8
PUBLIC = (
    0x09F9DF311E5421A150DD7D161E4BC5C672179FAD1833FC076BB08FF356F35020,
    0xCCEA490CE26775A52DC6EA718CC1AA600AED05FBF35E084A6632F6072DA9AD13,
)
NONCE = 0x59276E27D506861A16680F3AD9C02DCCEF3CC1FA3CDBE4CE6D54B80DEAC1BC21
DIGEST = sm2.digest(PUBLIC, b"message digest")
SIGNATURE = (
    0xF5A03B0648D2C4630EEAC513E1BB81A15944DA3827D5B74143AC7EACEEE720B3,
    0xB1B6AA29DF212FD8763182BC0D421CA1BB9038FD1F7F42D4840B69C485BBC1AA,
)
SCALE, SHARE = SM2.g
MODES = (Mode.LOAD_KEY, Mode.SIGN, Mode.VERIFY, Mode.BASE, Mode.SECRET)
CYCLES = {
    "signer-narrow": dict(zip(MODES, (20195, 20862, 96594, 20172, 76642), strict=True)),
    "signer-hardened": dict(zip(MODES, (1902, 3719, 4013, 1896, 6056), strict=True)),
}


@pytest.fixture(params=CYCLES)
def signer(simulate, request):
    device = simulate(request.param)
    device.name = request.param
    return device


@pytest.fixture
def hardened(simulate):
    device = simulate("signer-hardened")
    device.name = "signer-hardened"
    return device


def plant_nonce(signer, nonce):
    blinded = signer.name == "signer-hardened"
    signer.plant(*([(nonce - SHARE) % N, SCALE, SHARE] if blinded else [nonce]))


def verification(public, e, r, s):
    return {X: public[0], Y: public[1], E: e, R: r, K: s}


def test_the_standards_example_through_the_driver(signer):
    assert signer.read(CONFIG) == (0x1300 if signer.name == "signer-narrow" else 0x0F00)
    signer("slow_source")
    assert signer("load_key", KEY) == (OK, *PUBLIC)
    plant_nonce(signer, NONCE)
    assert signer("sign", DIGEST) == (OK, *SIGNATURE)
    assert signer("verify", *PUBLIC, DIGEST, *SIGNATURE) == (OK,)
    assert signer("verify", *PUBLIC, DIGEST ^ 1, *SIGNATURE) == (BAD_SIGNATURE,)


def test_every_mode_in_its_cycles(signer):
    random = Random(9)
    for d, e in ((1, 0), (N - 2, 2**256 - 1)):
        k = random.randrange(1, N)
        public, signature = SM2.multiple(d), sm2.sign(d, e, k)
        for mode, numbers, result in (
            (Mode.LOAD_KEY, {K: d}, public),
            (Mode.SIGN, {E: e, K: 5, R: 7}, signature),
            (Mode.VERIFY, verification(public, e, *signature), (signature[0], 0)),
            (Mode.BASE, {K: k}, SM2.multiple(k)),
            (Mode.SECRET, {K: k, X: public[0], Y: public[1]}, SM2.multiple(k * d)),
        ):
            plant_nonce(signer, k)
            outcome = signer.run(mode, numbers)
            assert (outcome.fault, outcome.result) == (Fault.NONE, result), mode
            assert outcome.cycles == CYCLES[signer.name][mode], mode
    assert signer.run(Mode.PUBLIC, {K: 7, X: SM2.g[0], Y: SM2.g[1]}).result == SM2.multiple(7)
    assert [signer.run(mode, {K: 5}).fault for mode in (0x06, 0x16)] == [Fault.MODE] * 2


def test_signatures_and_points_out_of_range(signer):
    r, s = SIGNATURE
    for pair in ((0, s), (r, 0), (N, s), (r, N), (2**256 - 1, s), (r, 2**256 - 1), (r, N - r)):
        assert signer("verify", *PUBLIC, DIGEST, *pair) == (BAD_SIGNATURE,)
    _, root_of_b = SM2.lift(0)
    for point in ((0, 0), (PUBLIC[0], PUBLIC[1] ^ 1), (SM2.p, root_of_b)):
        assert signer("verify", *point, DIGEST, r, s) == (BAD_POINT,)


def test_a_verification_whose_halves_are_equal_or_opposite(signer):
    s = SM2.b
    r = (s * pow(KEY, -1, N) - s) % N
    e = (r - SM2.multiple(2 * s)[0]) % N
    assert signer("verify", *PUBLIC, e, r, s) == (OK,)
    # Taking infinity for x = 0, or doubling regardless, would accept one of these.
    r = (-s * pow(KEY, -1, N) - s) % N
    for x in (0, SM2.multiple(2 * s)[0]):
        assert signer("verify", *PUBLIC, (r - x) % N, r, s) == (BAD_SIGNATURE,)


def test_a_verification_that_ends_on_an_edge_point(hardened):
    r, s = 3, 5
    for point in edge_points(SM2):
        public = SM2.multiple(pow(r + s, -1, N), SM2.add(point, SM2.multiple(N - s)))
        e = (r - point[0]) % N
        assert hardened("verify", *public, e, r, s) == (OK,)
        for aliased in ((r + N, s), (r, s + N)):
            assert hardened("verify", *public, e, *aliased) == (BAD_SIGNATURE,)


def test_the_key_is_kept_until_it_is_replaced_forgotten_or_reset(hardened):
    assert hardened("sign", DIGEST) == (NO_KEY, 0, 0)
    hardened("load_key", KEY)
    for key in (0, N - 1, N, 2**256 - 1):
        assert hardened("load_key", key) == (BAD_SCALAR, 0, 0)
    status, *signature = hardened("sign", DIGEST)
    assert status == OK
    assert sm2.verify(PUBLIC, DIGEST, *signature)
    assert hardened("sign", DIGEST)[1:] != tuple(signature)
    for erase in ("forget_key", "reset"):
        hardened("load_key", KEY)
        hardened(erase)
        assert hardened("sign", DIGEST) == (NO_KEY, 0, 0)


def test_no_secret_can_be_read(hardened):
    def everything():
        return [hardened("read", address) for address in range(0, 256, 4)]

    fresh = everything()
    hardened("load_key", KEY)
    for address in (K, E, R):
        hardened.write_number(address, 2**256 - 1)
    assert everything() == fresh
    hardened.write(COMMAND, START | Mode.SIGN)
    assert hardened.write(COMMAND, FORGET) == 2
    assert [word for _, word in everything()[4:]] == [0] * 60


def test_a_signer_keeps_nothing_but_the_key(signer):
    states = []
    for key in (KEY, N // 3):
        signer("load_key", key)
        assert signer("sign", key ^ DIGEST)[0] == OK
        signer("forget_key")
        signer("idle", 34)
        states.append(signer.state())
    assert states[0] == states[1]


def test_bad_random_numbers(hardened):
    hardened("load_key", KEY)
    for stuck in (0, 2**256 - 1, NONCE >> 64 << 64):
        hardened.plant(stuck)
        assert hardened("sign", DIGEST) == (BAD_RANDOM, 0, 0)
    # A number that is out of range is drawn again.
    hardened.plant(2**256 - SM2.b // 2**40, (NONCE - SHARE) % N, SCALE, SHARE)
    assert hardened("sign", DIGEST) == (OK, *SIGNATURE)
    # The standard's three forbidden outcomes: r = 0, r + k = n and s = 0.
    for r in (0, N - NONCE, NONCE * pow(KEY, -1, N)):
        plant_nonce(hardened, NONCE)
        assert hardened("sign", (r - SM2.multiple(NONCE)[0]) % N) == (BAD_RANDOM, 0, 0)
    plant_nonce(hardened, 0)
    assert hardened("sign", DIGEST) == (BAD_RANDOM, 0, 0)


@pytest.mark.parametrize("mode", (Mode.SECRET, Mode.BASE))
def test_shares_that_are_equal_or_zero(hardened, mode):
    numbers = {X: SM2.g[0], Y: SM2.g[1]}
    hardened.plant(SCALE, SHARE)
    assert hardened.run(mode, numbers | {K: 2 * SHARE % N}).result == SM2.multiple(2 * SHARE)
    hardened.plant(SCALE, SHARE)
    assert hardened.run(mode, numbers | {K: SHARE}).fault == Fault.RANDOM


def test_a_reset_sweeps_the_narrow_datapaths_ram(simulate):
    narrow, states = simulate("signer-narrow"), []
    for k in (KEY, NONCE):
        narrow.write_number(K, k)
        narrow.write(COMMAND, START | Mode.BASE)
        narrow("idle", 1000)
        narrow("reset")
        narrow("idle", 34)
        states.append(narrow.state())
    assert states[0] == states[1]
    # Two writes are quicker than the sweep, so this operation has to wait for it.
    narrow("reset")
    narrow.write(K, 5)
    outcome = narrow.run(Mode.BASE, {})
    assert outcome.result == SM2.multiple(5)
    assert outcome.cycles > CYCLES["signer-narrow"][Mode.BASE]
