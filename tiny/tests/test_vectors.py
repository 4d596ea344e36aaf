from itertools import product

import pytest

from model import tiny_vectors
from model.curves import P256, SM2
from model.tiny_vectors import handshake
from tiny.measure.builds import CORES, Build
from tiny.tests import runner, suites

CURVES = P256, SM2
SANITIZERS = "-fsanitize=address,undefined", "-fno-sanitize-recover=all"

HOST = [
    Build(curve, None, variant, optimise="-O1", label="sanitized", flags=SANITIZERS)
    for curve, variant in product(CURVES, ("c16", "c32"))
]
EMULATED = [
    *(Build(*choice) for choice in product(CURVES, CORES, ("default", "c16"))),
    *(Build(*choice, "c32") for choice in product(CURVES, ("m4", "a7"))),
    # The M0 makes long products in software, slowly, so one curve must do.
    Build(SM2, "m0", "c32"),
    Build(P256, "m3"),
    Build(P256, "m3", "mul32"),
    Build(P256, "a7", label="arm", flags=("-marm",)),
    *(Build(SM2, core, compiler="clang") for core in ("m0", "m4")),
    Build(SM2, "rv32imac"),
    Build(P256, "rv32imac", "mul32", "clang"),
]


@pytest.mark.parametrize("build", HOST + EMULATED, ids=str)
def test_agrees_with_the_model(build):
    """The vectors choose their nonces, so hedging is off. That changes only the optional file."""
    runner.check(build.with_options("NO_HEDGE"), suites.everything(build.curve))


def test_risc_v_without_a_multiplier():
    runner.check(Build(P256, "rv32ec"), [*tiny_vectors.residues(P256), *handshake(P256)])


def test_a_wrong_expectation_is_noticed():
    call = suites.without_scalars(P256)[0]
    with pytest.raises(AssertionError):
        runner.check(Build(P256, "m0"), [call.failing(call.status)])
