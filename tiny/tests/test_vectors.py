from itertools import product

import pytest

from model import tiny_fast_vectors, tiny_vectors
from model.curves import P256, SM2
from model.tiny_vectors import handshake
from tiny.generate.__main__ import files
from tiny.measure.builds import CORES, FAST, HARDENED, PROFILES, Build
from tiny.tests import runner, suites
from tiny.tests.sabotage import sabotaged

CURVES = P256, SM2
SANITIZERS = "-fsanitize=address,undefined", "-fno-sanitize-recover=all"


def sanitized(curve, variant, options=()):
    return Build(curve, None, variant, "gcc", "-O1", options, "sanitized", SANITIZERS)


USUAL = [
    sanitized(P256, "c16"),
    sanitized(SM2, "c32", HARDENED),
    sanitized(P256, "c32", FAST + HARDENED),
    sanitized(SM2, "c16", FAST),
    *(Build(curve, "m0", options=options) for curve, options in ((P256, FAST), (SM2, ()))),
    *(Build(curve, "m4", options=options) for curve, options in product(CURVES, ((), FAST))),
    Build(SM2, "m4", compiler="clang", options=FAST + HARDENED),
    Build(P256, "rv32imac"),
    Build(SM2, "rv32imac", "mul32", "clang", options=FAST),
]
FURTHER = [
    *(sanitized(*choice) for choice in product(CURVES, ("c16", "c32"), ((), FAST))),
    *(Build(*choice) for choice in product(CURVES, CORES, ("default", "c16"))),
    *(Build(*choice, "c32") for choice in product(CURVES, ("m4", "a7"))),
    *(Build(c, core, options=o) for c, core, o in product(CURVES, ("m0", "m4"), PROFILES)),
    *(Build(SM2, "rv32imac", options=options) for options in PROFILES),
    # The M0 makes long products in software, slowly, so one curve must do.
    Build(SM2, "m0", "c32"),
    Build(P256, "m3", "mul32"),
    *(Build(P256, "m3", options=options) for options in ((), FAST)),
    *(Build(P256, "a7", options=o, label="arm", flags=("-marm",)) for o in ((), FAST)),
    Build(P256, "a7", options=FAST),
    Build(P256, "m4", optimise="-O0", options=FAST),
    Build(P256, "m4", optimise="-O3", options=FAST),
    *(Build(SM2, core, compiler="clang") for core in ("m0", "m4")),
    Build(SM2, "m0", compiler="clang", options=FAST),
]


@suites.builds(USUAL, FURTHER)
def test_agrees_with_the_model(build):
    """The vectors choose their nonces, so hedging is off. That changes only the optional file."""
    runner.check(build.with_options("NO_HEDGE"), suites.suited_to(build))


@pytest.mark.matrix
@pytest.mark.parametrize("curve", CURVES, ids=lambda curve: curve.name)
def test_the_field_assembly_at_length(curve):
    runner.check(Build(curve, "m4", options=FAST), list(tiny_fast_vectors.field(curve, 20_000)))


@pytest.mark.parametrize(
    ("file", "old", "new", "vectors"),
    [
        ("fast/comb.h", "added = is_nonzero(w->r[A]);", "added = 1;", tiny_fast_vectors.comb),
        (
            "fast/verify.h",
            "equal ? double",
            "equal && affine ? double",
            tiny_fast_vectors.verifying,
        ),
    ],
    ids=("comb", "verification"),
)
def test_the_vectors_reach_the_additions_of_equal_points(file, old, new, vectors):
    build = sabotaged(Build(SM2, None, optimise="-O0", options=FAST), old, new, file)
    with pytest.raises(AssertionError, match="jst_"):
        runner.check(build, list(vectors(SM2)))


def test_the_generated_files_are_current():
    for path, text in files().items():
        assert path.read_text() == text, "run `make generate-tiny`"


@suites.builds([Build(P256, "rv32ec")], [Build(P256, "rv32ec", options=FAST + HARDENED)])
def test_risc_v_without_a_multiplier(build):
    runner.check(build, [*tiny_vectors.residues(P256), *handshake(P256)])


def test_a_wrong_expectation_is_noticed():
    call = suites.without_scalars(P256)[0]
    with pytest.raises(AssertionError):
        runner.check(Build(P256, "m4", options=("NO_HEDGE",)), [call.failing(call.status)])
