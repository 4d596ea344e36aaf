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
from tiny.measure.builds import TINY, Build, tool
from tiny.measure.machine import Machine
from tiny.tests import runner
from tiny.tests.sabotage import sabotaged

COMPILERS = "gcc", "clang"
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
    return list(zip(*sides, strict=True))


def rivals(build):
    return _rivals(build.curve, build.hedges)


def observe(build, pairs):
    machine = Machine(build, build.library, trace_data=True)
    return [(first.function, machine.run(first), machine.run(second)) for first, second in pairs]


@pytest.mark.parametrize(
    "build",
    [
        Build(curve, None, variant, compiler, optimise, **TAINTED)
        for (curve, optimise), variant, compiler in product(
            ((P256, "-O3"), (SM2, "-Os")), ("c16", "c32"), COMPILERS
        )
    ],
    ids=str,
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


@pytest.mark.parametrize(
    "build",
    [
        *(Build(curve, core) for curve, core in product((P256, SM2), ("m0", "m4"))),
        Build(SM2, "m4", compiler="clang"),
        Build(SM2, "m4", optimise="-O2"),
        Build(SM2, "rv32imac", "mul32"),
    ],
    ids=str,
)
def test_trace_and_dead_stack_are_the_same_for_any_secret(build):
    assert_indistinguishable(build, rivals(build))


@pytest.mark.parametrize(
    "build",
    [
        Build(SM2, "m0", compiler="clang"),
        Build(P256, "m0", "c16", "clang"),
        Build(P256, "m0", optimise="-O2"),
        Build(P256, "m4", optimise="-O0"),
        Build(P256, "m0", "c16"),
        Build(P256, "m4", "c16"),
        Build(P256, "m4", "c32"),
        Build(P256, "m4", options=("HASH",)),
        Build(P256, "rv32imac"),
        Build(P256, "rv32imac", "mul32", "clang"),
        Build(P256, "rv32ec"),
    ],
    ids=str,
)
def test_other_builds_sign_alike_for_any_secret(build):
    assert_indistinguishable(build, rivals(build)[2:3])


def test_the_trace_shows_a_planted_branch():
    build = sabotaged(Build(P256, "m4"), *BRANCHING_SWAP)
    [(_, first, second)] = observe(build, rivals(build)[:1])
    assert first.trace != second.trace


def test_the_stack_shows_a_missing_wipe():
    build = sabotaged(Build(P256, "m4"), *NO_FRAME_WIPE)
    [(_, first, second)] = observe(build, rivals(build)[2:])
    assert first.stack != second.stack


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("variant", ("default", "c16", "mul32"))
def test_cortex_m3_gets_its_variable_time_instructions_only_on_request(variant, compiler):
    objects = Build(SM2, "m3", variant, compiler).library
    listing = tool("arm-none-eabi-objdump", "-d", *objects)
    found = re.findall(r"\t([su](?:mull|mlal|div))", listing)
    assert bool(found) == (variant == "mul32")
