"""Sealed files."""

import io
import os
from types import SimpleNamespace

import pytest
from bindings.python.tests.support import ROOT
from jadeseal import ec, seal, sm2
from jadeseal.exceptions import Error, InvalidCiphertext, InvalidFormat, InvalidKey, InvalidPassword

KEY = sm2.PrivateKey.from_private_bytes(b"\x22" * 32)
PUBLIC = KEY.public_key()
DATA = bytes(range(251)) * 2400


def through(function, data, **secret):
    sink = io.BytesIO()
    function(io.BytesIO(data), sink, **secret)
    return sink.getvalue()


@pytest.mark.parametrize(
    ("name", "secret", "length"),
    [("1-keys", {"key": KEY}, 65636), ("1-password", {"password": "玉玺 seal"}, 100)],
)
def test_the_stored_samples_open(name, secret, length):
    sealed = (ROOT / f"crates/seal/tests/samples/{name}.sealed").read_bytes()
    assert through(seal.unseal, sealed, **secret) == DATA[:length]
    assert seal.needs_password(sealed[:65536]) == ("password" in secret)
    unsealer = seal.Unsealer(**secret)
    pieces = [unsealer.update(sealed[i : i + 37]) for i in range(0, len(sealed), 37)]
    assert b"".join(pieces) + unsealer.finalize() == DATA[:length]


@pytest.mark.parametrize("length", [0, 65536, len(DATA)])
def test_each_recipient_opens_it(length):
    other = sm2.PrivateKey.generate()
    sealed = through(seal.seal, DATA[:length], to=[PUBLIC, other.public_key()])
    assert [through(seal.unseal, sealed, key=key) for key in (KEY, other)] == [DATA[:length]] * 2


def test_a_password_opens_it():
    sealed = through(seal.seal, DATA, password="口令", iterations=7)
    assert sealed.startswith(b"jadeseal\1\2\0\0\0\7")
    assert through(seal.unseal, sealed, password="口令".encode()) == DATA
    with pytest.raises(InvalidPassword):
        through(seal.unseal, sealed, password="wrong")


def test_every_change_is_refused():
    sealed = through(seal.seal, DATA, to=PUBLIC)
    for changed in (sealed[:-1], sealed + b"\0", sealed[:9999] + sealed[10000:], sealed[:100]):
        with pytest.raises(InvalidCiphertext):
            through(seal.unseal, changed, key=KEY)
    with pytest.raises(InvalidKey):
        through(seal.unseal, sealed, key=sm2.PrivateKey.generate())
    with pytest.raises(InvalidFormat):
        through(seal.unseal, DATA, key=KEY)


def test_a_sink_that_takes_a_little_at_a_time_loses_nothing():
    taken = bytearray()

    class Slow:
        def write(self, data):
            taken.extend(data[:50_000])
            return min(len(data), 50_000)

    seal.seal(io.BytesIO(DATA), Slow(), to=PUBLIC)
    opened = bytearray()
    seal.unseal(io.BytesIO(taken), SimpleNamespace(write=opened.extend), key=KEY)
    assert opened == DATA


def test_a_pipe_that_would_block_is_no_end_of_file():
    ends = os.pipe()
    for end in ends:
        os.set_blocking(end, False)
    with open(ends[0], "rb", buffering=0) as empty, open(ends[1], "wb", buffering=0) as full:
        for source, sink in ((empty, io.BytesIO()), (io.BytesIO(DATA), full)):
            with pytest.raises(BlockingIOError):
                seal.seal(source, sink, to=PUBLIC)


def test_a_file_is_not_fed_its_own_output(tmp_path):
    path = tmp_path / "order"
    path.write_bytes(b"order")
    with (
        path.open("rb") as source,
        path.open("ab") as sink,
        pytest.raises(Error, match="same file"),
    ):
        seal.seal(source, sink, to=PUBLIC)
    assert path.read_bytes() == b"order"


@pytest.mark.parametrize(
    ("kind", "cause", "call"),
    [
        (Error, "either", seal.Sealer),
        (Error, "either", lambda: seal.Sealer(to=PUBLIC, password="x")),
        (Error, "either", lambda: seal.Unsealer(key=KEY, password="x")),
        (Error, "256", lambda: seal.Sealer(to=[])),
        (InvalidPassword, "empty", lambda: seal.Sealer(password="")),
        (InvalidKey, "curves", lambda: seal.Sealer(to=ec.PrivateKey.generate("p256").public_key())),
        (TypeError, "a public key", lambda: seal.Sealer(to=KEY)),
        (TypeError, "'rb'", lambda: seal.seal(io.StringIO(), io.BytesIO(), to=PUBLIC)),
        (TypeError, "binary file", lambda: seal.seal("order.xml", io.BytesIO(), to=PUBLIC)),
        (TypeError, "binary file", lambda: seal.seal(io.BytesIO(), "out.sealed", to=PUBLIC)),
    ],
)
def test_errors_name_their_cause(kind, cause, call):
    with pytest.raises(kind, match=cause):
        call()
