import pytest

from model import sm2
from model.curves import P256, SM2
from rtl.assess.device import CLEAR, COMMAND, CONFIG, ID, START, STATUS, K, X, Y

IDENTITY = 0x4A454350
BUSY, DONE = 1, 2
OKAY, SLVERR = 0, 2
SECRET, BASE, PUBLIC = range(3)
OK, BAD_SCALAR, BAD_POINT, NO_ROM, NO_DEVICE, WRONG_CURVE, IN_USE, TIMEOUT, NO_SIGNER = range(9)
N = SM2.n


@pytest.fixture
def bus(simulate):
    return simulate("axil-sm2")


def multiply(bus, mode, k, point=(0, 0), curve=0):
    status, *product = bus("driver", curve, mode, k, *point)
    assert status == OK
    return tuple(product)


def test_software_signs_and_verifies_with_the_point_multiplier(bus):
    """The example of GB/T 32918.5."""
    d = 0x3945208F7B2144B13F36E38AC6D39F95889393692860B51A42FB81EF4DF7C5B8
    k = 0x59276E27D506861A16680F3AD9C02DCCEF3CC1FA3CDBE4CE6D54B80DEAC1BC21
    r = 0xF5A03B0648D2C4630EEAC513E1BB81A15944DA3827D5B74143AC7EACEEE720B3
    s = 0xB1B6AA29DF212FD8763182BC0D421CA1BB9038FD1F7F42D4840B69C485BBC1AA
    public = multiply(bus, SECRET, d, SM2.g)
    e = sm2.digest(public, b"message digest")
    assert (e + multiply(bus, BASE, k)[0]) % N == r
    x, _ = SM2.add(multiply(bus, BASE, s), multiply(bus, PUBLIC, (r + s) % N, public))
    assert (e + x) % N == r


def test_the_point_multiplier_is_no_signer(bus):
    assert bus("sign", 5) == bus("load_key", 5) == (NO_SIGNER, 0, 0)
    assert bus("verify", *SM2.g, 1, 2, 3) == bus("forget_key") == (NO_SIGNER,)
    # It ignores the signer's bits of COMMAND.
    assert bus.run(0x30 | BASE << 1, {K: 1}).result == SM2.g


def test_p256_on_the_narrow_datapath_without_the_rom(simulate):
    bus = simulate("axil-p256-narrow")
    assert bus.read(CONFIG) == 0x1801
    assert bus("driver", 1, BASE, 5, 0, 0) == (NO_ROM, 0, 0)
    # The key pair of RFC 6979, A.2.5.
    d = 0xC9AFA9D845BA75166B5C215767B1D6934E50C3DB36E89B127B8A622B120F6721
    x = 0x60FED4BA255A9D31C961EB74C6356D68C049B8923B61FA6CE669622E60F29FB6
    y = 0x7903FE1008B8BC99A41AE9E95628BC64F2F1B20C2D7E9F5177A3C294D4462299
    for mode in (SECRET, PUBLIC):
        assert multiply(bus, mode, d, P256.g, curve=1) == (x, y)
    assert multiply(bus, PUBLIC, P256.n - 2, P256.g, curve=1) == P256.multiple(P256.n - 2)


def test_the_driver_names_each_failure_and_leaves_the_result_alone(bus):
    assert bus("driver", 0, SECRET, N, *SM2.g) == (BAD_SCALAR, *SM2.g)
    assert bus("driver", 0, PUBLIC, 5, *P256.g) == (BAD_POINT, *P256.g)
    assert bus("driver", 1, BASE, 5, 1, 2) == (WRONG_CURVE, 1, 2)
    assert bus("driver_on_memory", 0, 0, BASE, 5, 1, 2) == (NO_DEVICE, 1, 2, 0)
    assert bus("driver_on_memory", IDENTITY, 0, BASE, 5, 1, 2) == (TIMEOUT, 1, 2, 5)
    bus.write(K, 5)
    bus.write(COMMAND, START | BASE << 1)
    assert bus("driver", 0, BASE, 5, 1, 2) == (IN_USE, 1, 2)


def test_the_driver_leaves_no_trace(bus):
    states = []
    for k in (5, N // 3):
        multiply(bus, SECRET, k, SM2.g)
        bus("idle", 2)
        states.append(bus.state())
    assert states[0] == states[1]


def test_an_operation_by_hand(bus):
    assert [bus.read(address) for address in (ID, CONFIG, STATUS)] == [IDENTITY, 0x100, 0]
    bus.write_number(K, N // 3)
    bus.write(COMMAND, START | BASE << 1)
    assert (bus.read(STATUS), bus("irq")) == (BUSY, (0,))
    assert [bus.write(address, CLEAR) for address in (COMMAND, K, X, Y)] == [SLVERR] * 4
    assert bus.read_number(X) == bus.read_number(Y) == 0
    bus("idle", 1100)
    assert (bus.read(STATUS), bus("irq")) == (DONE, (1,))
    assert (bus.read_number(X), bus.read_number(Y)) == SM2.multiple(N // 3)

    # The first start consumed the scalar.
    bus.write(COMMAND, START | BASE << 1)
    bus("idle", 10)
    assert bus.read(STATUS) == DONE | BAD_SCALAR << 2
    bus.write(COMMAND, CLEAR | START)
    assert (bus.read(STATUS), bus("irq")) == (0, (0,))


def test_the_scalar_cannot_be_read(bus):
    before = [bus("read", address) for address in range(128)]
    bus.write_number(K, 2**256 - 1)
    assert [bus("read", address) for address in range(128)] == before
    assert bus.read_number(K) == 0


def test_strobes(bus):
    bus.write(X + 4, 0x11223344)
    bus.write(X + 4, 0xAABBCCDD, 0b0101)
    bus.write(COMMAND, CLEAR, 0b1110)
    assert bus.read_number(X) == 0x11BB33DD << 32


def test_unmapped_and_read_only_words(bus):
    for address in range(0x10, 0x20, 4):
        assert bus("read", address) == (SLVERR, 0)
        assert bus.write(address, START) == SLVERR
    assert [bus.write(address, START) for address in (ID, CONFIG, STATUS)] == [SLVERR] * 3
    assert bus.read(STATUS) == 0
