"""The model's vectors, computed once for all the builds that run them, and the choice of builds."""

from functools import cache

import pytest

from model import tiny_fast_vectors as fast
from model import tiny_hedged_vectors
from model import tiny_sm2_vectors as optional
from model import tiny_vectors as main
from model.curves import SM2


@cache
def without_scalars(curve):
    groups = main.handshake, main.points, main.signing, main.verifying, main.invalid
    calls = [call for group in (*groups, main.overlapping) for call in group(curve)]
    if curve is SM2:
        groups = optional.hashing, optional.messages, optional.encryption, optional.zero_key_stream
        calls += [call for group in groups for call in group()]
    return calls


@cache
def everything(curve):
    groups = main.residues, main.scalars, fast.inverses, fast.comb, fast.verifying
    return [*(call for group in groups for call in group(curve)), *without_scalars(curve)]


@cache
def field(curve):
    return list(fast.field(curve))


def suited_to(build):
    return everything(build.curve) + (field(build.curve) if "FAST" in build.options else [])


@cache
def hedged(curve):
    more = tiny_hedged_vectors.optional_file() if curve is SM2 else ()
    return [*tiny_hedged_vectors.signing(curve), *more]


def builds(usual, further):
    """Parametrises a test over both lists; `make test-tiny` runs only the first."""
    rest = (build for build in dict.fromkeys(further) if build not in usual)
    marked = (pytest.param(build, marks=pytest.mark.matrix) for build in rest)
    return pytest.mark.parametrize("build", [*usual, *marked], ids=str)
