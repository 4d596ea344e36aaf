"""Wherever there is a hash, a weak generator does not give away the key."""

import pytest

from model import tiny_calls as calls
from model import tiny_hedged_vectors as hedged
from model.curves import P256, SM2, to_bytes
from model.tiny_vectors import sample
from tiny.measure.builds import Build, tool
from tiny.measure.machine import Machine
from tiny.tests import runner, suites


@pytest.mark.parametrize(
    "build",
    [
        Build(SM2, "m0"),
        Build(SM2, "m4", options=("FAST", "HARDENED")),
        Build(SM2, "m4", options=("FAST", "HARDENED", "HASH")),
        Build(P256, "m4", options=("HASH",)),
    ],
    ids=str,
)
def test_nonces_are_the_models(build):
    runner.check(build, suites.hedged(build.curve))


def test_an_archive_hedges_exactly_when_the_firmware_uses_sm3():
    build = Build(SM2, "m4")
    archive = build.directory / "library.a"
    tool(build.cross("ar"), "rcs", archive, *build.library)
    d, digest, k, _ = sample(SM2)
    Machine(build, ["-ujst_sign", archive]).run(calls.sign(SM2, d, digest, k))
    with_sm3 = Machine(build, ["-ujst_sign", "-ujst_sm3_init", archive])
    with_sm3.run(hedged.sign(SM2, d, digest, to_bytes(k)))
