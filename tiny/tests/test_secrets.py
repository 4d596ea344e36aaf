"""Secrets steer no branch or address, and none stays on the stack."""

import re
import subprocess
from functools import cache
from itertools import product

import pytest

from model import sm2
from model import tiny_calls as calls
from model import tiny_hedged_vectors as hedged
from model.curves import P256, SM2, to_bytes
from model.sm3 import sm3
from model.tiny_vectors import sample
from tiny.measure.builds import FAST, HARDENED, PROFILES, TINY, Build, tool
from tiny.measure.machine import Machine
from tiny.tests import runner, suites
from tiny.tests.sabotage import sabotaged

COMPILERS = "gcc", "clang"
CURVES = P256, SM2
HASH = ("HASH",)
TAINTED = {"label": "tainted", "flags": ("-include", str(TINY / "tests/taint.h"))}
LEAK_FOUND = 77
VALGRIND = "valgrind", "-q", f"--error-exitcode={LEAK_FOUND}"
BRANCHING_SWAP = (
    "swap_if(Number a, Number b, uint32_t bit) {",
    "swap_if(Number a, Number b, uint32_t bit) { if (!bit) { return; }",
)
NO_FRAME_WIPE = "frames[i] = 0;", "frames[0] = 0;"


def secret_calls(curve, hedges, d, k):
    """Each function that takes a secret, with the same public inputs whatever d and k are."""
    _, digest, _, peer = sample(curve)
    random = to_bytes(k)
    sign = hedged.sign(curve, d, digest, random) if hedges else calls.sign(curve, d, digest, k)
    found = [calls.keygen(curve, d), calls.ecdh(curve, d, peer), sign]
    if curve is SM2:
        message = sm3(to_bytes(d)) + b"!"
        ciphertext = sm2.encrypt(SM2.multiple(d), message, 5).c1c3c2()
        found += [
            hedged.encrypt(peer, message, random),
            calls.decrypt(d, ciphertext, message),
            calls.decrypt(d ^ 2, ciphertext, message).failing(calls.Status.CIPHERTEXT),
            hedged.sign_message(d, sm2.DEFAULT_ID, digest, random),
        ]
    return found


@cache
def _rivals(curve, hedges):
    """Pairs of calls whose secrets are as unlike as can be: tiny against dense and negated."""
    dense = int("b6" * 32, 16)
    sides = secret_calls(curve, hedges, 1, dense), secret_calls(curve, hedges, dense, 2)
    pairs = zip(*sides, strict=True)
    return [(first, second.with_blinding(b"\xee" * 31)) for first, second in pairs]


def rivals(build):
    return _rivals(build.curve, build.hedges)


def observe(build, pairs):
    machine = Machine(build, build.library, trace_data=True)
    return [(first.function, machine.run(first), machine.run(second)) for first, second in pairs]


def tainted(curve, variant, compiler, options):
    optimise = "-Os" if curve is SM2 else "-O3"
    return Build(curve, None, variant, compiler, optimise, options, **TAINTED)


@suites.builds(
    [
        tainted(SM2, "c16", "clang", ()),
        tainted(P256, "c32", "gcc", HARDENED),
        tainted(SM2, "c32", "gcc", FAST),
        tainted(P256, "c16", "clang", FAST + HARDENED + HASH),
    ],
    [tainted(*choice) for choice in product(CURVES, ("c16", "c32"), COMPILERS, PROFILES)],
)
def test_valgrind_finds_no_tainted_branch_or_address(build):
    runner.check(build, [first for first, _ in rivals(build)], under=VALGRIND)


def test_valgrind_finds_a_planted_branch():
    build = sabotaged(Build(P256, None, **TAINTED), *BRANCHING_SWAP)
    with pytest.raises(subprocess.CalledProcessError) as failure:
        runner.check(build, [calls.keygen(P256, 5)], under=VALGRIND)
    assert failure.value.returncode == LEAK_FOUND


def assert_indistinguishable(build, pairs):
    for function, first, second in observe(build, pairs):
        assert (first.instructions, first.trace) == (second.instructions, second.trace), function
        assert first.stack == second.stack, function


@suites.builds(
    [
        *(Build(SM2, "m4", options=options) for options in ((), FAST, FAST + HARDENED)),
        *(Build(P256, "m4", options=options) for options in PROFILES),
        Build(P256, "m4", options=FAST + HARDENED + HASH),
    ],
    [
        *(Build(c, core, options=o) for c, core, o in product(CURVES, ("m0", "m4"), PROFILES)),
        *(Build(SM2, "rv32imac", "mul32", options=options) for options in PROFILES),
        *(Build(SM2, "m4", compiler="clang", options=options) for options in PROFILES),
        *(Build(SM2, "m4", optimise="-O2", options=options) for options in PROFILES),
    ],
)
def test_trace_and_dead_stack_are_the_same_for_any_secret(build):
    assert_indistinguishable(build, rivals(build))


OTHER_BUILDS = [
    Build(SM2, "m0", compiler="clang"),
    Build(P256, "m0", "c16", "clang"),
    Build(P256, "m0", optimise="-O2"),
    Build(P256, "m4", optimise="-O0"),
    Build(P256, "m0", "c16"),
    Build(P256, "m4", "c16"),
    Build(P256, "m4", "c32"),
    Build(P256, "m0", options=HASH),
    Build(P256, "m4", options=HASH),
    Build(SM2, "m4", options=("NO_HEDGE",)),
    Build(P256, "rv32imac"),
    Build(P256, "rv32imac", "mul32", "clang"),
]


@suites.builds(
    [
        Build(SM2, "m0"),
        Build(SM2, "m0", options=FAST),
        Build(P256, "m0", compiler="clang", options=FAST + HARDENED),
        Build(P256, "m4", optimise="-O0", options=FAST),
        Build(P256, "rv32imac", "mul32", options=FAST),
    ],
    [
        *(build.with_options(*options) for build, options in product(OTHER_BUILDS, PROFILES)),
        Build(P256, "m0", optimise="-O0", options=FAST),
        *(Build(P256, "rv32ec", options=options) for options in ((), FAST)),
    ],
)
def test_other_builds_sign_alike_for_any_secret(build):
    assert_indistinguishable(build, rivals(build)[2:3])


def test_the_trace_shows_a_planted_branch():
    build = sabotaged(Build(P256, "m4", options=FAST), *BRANCHING_SWAP)
    [(_, first, second)] = observe(build, rivals(build)[:1])
    assert first.trace != second.trace


def test_the_stack_shows_a_missing_wipe():
    build = sabotaged(Build(P256, "m4", options=FAST), *NO_FRAME_WIPE)
    [(_, first, second)] = observe(build, rivals(build)[2:])
    assert first.stack != second.stack


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("variant", ("default", "c16", "mul32"))
@pytest.mark.parametrize("options", [FAST + HARDENED, pytest.param((), marks=pytest.mark.matrix)])
def test_cortex_m3_gets_its_variable_time_instructions_only_on_request(variant, compiler, options):
    objects = Build(SM2, "m3", variant, compiler, options=options).library
    listing = tool("arm-none-eabi-objdump", "-d", *objects)
    found = re.findall(r"\t([su](?:mull|mlal|div))", listing)
    assert bool(found) == (variant == "mul32")
