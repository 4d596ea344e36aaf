from random import Random

import pytest

from model import sm2
from model.curves import P256, SM2

ID, CONFIG, COMMAND, STATUS, K, X, Y = 0x00, 0x04, 0x08, 0x0C, 0x20, 0x40, 0x60
IDENTITY = 0x4A454350
START, CLEAR = 1, 8
BUSY, DONE = 1, 2
OKAY, SLVERR = 0, 2
SECRET, BASE, PUBLIC = range(3)
OK, BAD_SCALAR, BAD_POINT, NO_ROM, NO_DEVICE, WRONG_CURVE, IN_USE, TIMEOUT = range(8)
N = SM2.n


@pytest.fixture
def bus(simulate):
    return simulate("axil-sm2")


def write(bus, address, word, strobes=0xF):
    return bus("write", address, word, strobes)[0]


def read(bus, address):
    response, word = bus("read", address)
    assert response == OKAY
    return word


def write_number(bus, address, number):
    for i in range(8):
        assert write(bus, address + 4 * i, number >> 32 * i & 0xFFFFFFFF) == OKAY


def read_number(bus, address):
    return sum(read(bus, address + 4 * i) << 32 * i for i in range(8))


def multiply(bus, mode, k, point=(0, 0), curve=0):
    status, *product = bus("driver", curve, mode, k, *point)
    assert status == OK
    return tuple(product)


def sign(bus, d, e, k):
    r = (e + multiply(bus, BASE, k)[0]) % N
    return r, pow(1 + d, -1, N) * (k - r * d) % N


def verify(bus, public, e, r, s):
    x, _ = SM2.add(multiply(bus, BASE, s), multiply(bus, PUBLIC, (r + s) % N, public))
    return (e + x) % N == r


def test_sm2_signs_and_verifies_through_the_bus(bus):
    random = Random(5)
    for message in (b"", b"abc", b"How are you?"):
        d, k = random.randrange(1, N - 1), random.randrange(1, N)
        public = multiply(bus, BASE, d)
        assert public == SM2.multiple(d)
        e = sm2.digest(public, message)
        assert sm2.verify(public, e, *sign(bus, d, e, k))
        signature = sm2.sign_deterministic(d, e)
        assert verify(bus, public, e, *signature)
        assert not verify(bus, public, sm2.digest(public, message + b"!"), *signature)


def test_the_signature_example_of_gbt_32918_5(bus):
    d = 0x3945208F7B2144B13F36E38AC6D39F95889393692860B51A42FB81EF4DF7C5B8
    k = 0x59276E27D506861A16680F3AD9C02DCCEF3CC1FA3CDBE4CE6D54B80DEAC1BC21
    r = 0xF5A03B0648D2C4630EEAC513E1BB81A15944DA3827D5B74143AC7EACEEE720B3
    s = 0xB1B6AA29DF212FD8763182BC0D421CA1BB9038FD1F7F42D4840B69C485BBC1AA
    public = multiply(bus, SECRET, d, SM2.g)
    e = sm2.digest(public, b"message digest")
    assert sign(bus, d, e, k) == (r, s)
    assert verify(bus, public, e, r, s)


def test_p256_without_the_rom(simulate):
    bus = simulate("axil-p256-no-rom")
    assert read(bus, CONFIG) == 0x001
    assert bus("driver", 1, BASE, 5, 0, 0) == (NO_ROM, 0, 0)
    # The key pair of RFC 6979, A.2.5.
    d = 0xC9AFA9D845BA75166B5C215767B1D6934E50C3DB36E89B127B8A622B120F6721
    x = 0x60FED4BA255A9D31C961EB74C6356D68C049B8923B61FA6CE669622E60F29FB6
    y = 0x7903FE1008B8BC99A41AE9E95628BC64F2F1B20C2D7E9F5177A3C294D4462299
    for mode in (SECRET, PUBLIC):
        assert multiply(bus, mode, d, P256.g, curve=1) == (x, y)


def test_the_driver_names_each_failure_and_leaves_the_result_alone(bus):
    assert bus("driver", 0, SECRET, N, *SM2.g) == (BAD_SCALAR, *SM2.g)
    assert bus("driver", 0, PUBLIC, 5, *P256.g) == (BAD_POINT, *P256.g)
    assert bus("driver", 1, BASE, 5, 1, 2) == (WRONG_CURVE, 1, 2)
    assert bus("driver_on_memory", 0, 0, BASE, 5, 1, 2) == (NO_DEVICE, 1, 2, 0)
    assert bus("driver_on_memory", IDENTITY, 0, BASE, 5, 1, 2) == (TIMEOUT, 1, 2, 5)
    write(bus, K, 5)
    write(bus, COMMAND, START | BASE << 1)
    assert bus("driver", 0, BASE, 5, 1, 2) == (IN_USE, 1, 2)


def test_the_driver_leaves_no_trace(bus):
    states = []
    for k in (5, N // 3):
        multiply(bus, SECRET, k, SM2.g)
        bus("idle", 2)
        states.append(bus.state())
    assert states[0] == states[1]


def test_an_operation_by_hand(bus):
    assert [read(bus, address) for address in (ID, CONFIG, STATUS)] == [IDENTITY, 0x100, 0]
    write_number(bus, K, N // 3)
    write(bus, COMMAND, START | BASE << 1)
    assert (read(bus, STATUS), bus("irq")) == (BUSY, (0,))
    assert [write(bus, address, CLEAR) for address in (COMMAND, K, X, Y)] == [SLVERR] * 4
    assert read_number(bus, X) == read_number(bus, Y) == 0
    bus("idle", 1100)
    assert (read(bus, STATUS), bus("irq")) == (DONE, (1,))
    assert (read_number(bus, X), read_number(bus, Y)) == SM2.multiple(N // 3)

    # The first start consumed the scalar.
    write(bus, COMMAND, START | BASE << 1)
    bus("idle", 10)
    assert read(bus, STATUS) == DONE | BAD_SCALAR << 2
    write(bus, COMMAND, CLEAR | START)
    assert (read(bus, STATUS), bus("irq")) == (0, (0,))


def test_the_scalar_cannot_be_read(bus):
    before = [bus("read", address) for address in range(128)]
    write_number(bus, K, 2**256 - 1)
    assert [bus("read", address) for address in range(128)] == before
    assert read_number(bus, K) == 0


def test_strobes(bus):
    write(bus, X + 4, 0x11223344)
    write(bus, X + 4, 0xAABBCCDD, 0b0101)
    write(bus, COMMAND, CLEAR, 0b1110)
    assert read_number(bus, X) == 0x11BB33DD << 32


def test_unmapped_and_read_only_words(bus):
    for address in range(0x10, 0x20, 4):
        assert bus("read", address) == (SLVERR, 0)
        assert write(bus, address, START) == SLVERR
    assert [write(bus, address, START) for address in (ID, CONFIG, STATUS)] == [SLVERR] * 3
    assert read(bus, STATUS) == 0
