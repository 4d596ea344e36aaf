"""The model's vectors, computed once for all the builds that run them."""

from functools import cache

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
    return [*main.residues(curve), *main.scalars(curve), *without_scalars(curve)]


@cache
def hedged(curve):
    more = tiny_hedged_vectors.optional_file() if curve is SM2 else ()
    return [*tiny_hedged_vectors.signing(curve), *more]
