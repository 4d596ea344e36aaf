"""DataFrame functions that work on Arrow batches. They need `jadeseal[spark]` on every executor.

A column is a `Column` or its name, and holds binary or strings, which count as their UTF-8. A null
in any column gives null. No value fails the job, except one that FF1 cannot take.
"""

# Spark is an extra, so it may be absent when types are checked.
# mypy: disable-error-code="import-not-found, import-untyped"

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeVar

import pyarrow as pa
from pyspark.sql import Column
from pyspark.sql import functions as sql

from . import _keys, _native, batch, ff1, sm4
from ._any_key import public_key
from ._arguments import one_of
from ._types import Buffer, Encoding
from .exceptions import Error, InvalidKey

__all__ = ["KeyFile", "decrypt", "encrypt", "ff1_decrypt", "ff1_encrypt", "sm3", "verify"]

_Rows = list[tuple[bytes, ...]]
_Work = Callable[[_Rows], list[Any]]
_Key = TypeVar("_Key")
_NONCE = 12


@dataclass(frozen=True)
class KeyFile:
    """An SM4 key in 32 hex digits, in a file that each executor reads for itself."""

    path: str | os.PathLike[str]

    def __call__(self) -> bytes:
        try:
            key = _native.read_hex(Path(self.path).read_bytes())
        except Error as error:
            raise InvalidKey(f"{os.fspath(self.path)!r}: {error}") from None
        if len(key) != 16:
            raise InvalidKey(f"{os.fspath(self.path)!r} has {2 * len(key)} hex digits, not 32")
        return key


def _apply(
    name: str,
    result: Literal["binary", "boolean", "string"],
    start: Callable[[], _Work],
    *columns: Column | str,
    repeatable: bool = True,
) -> Column:
    """Calls `start` once in each task, and what it returns on each batch's rows without nulls."""

    def run(batches: Iterator[pa.Array]) -> Iterator[pa.Array]:
        work = start()
        for fields in batches:
            rows = list(zip(*(field.to_pylist() for field in fields.flatten())))
            results = iter(work([row for row in rows if None not in row]))
            values = [None if None in row else next(results) for row in rows]
            yield pa.array(values, pa.type_for_alias(result))

    run.__name__ = name
    function: Any = sql.arrow_udf(run, result)
    fields = (sql.col(column) if isinstance(column, str) else column for column in columns)
    packed = sql.struct(*(field.cast("binary") for field in fields))
    column: Column = (function if repeatable else function.asNondeterministic())(packed)
    return column


def sm3(column: Column | str) -> Column:
    """The SM3 hash of each value, in 32 bytes."""
    return _apply("sm3", "binary", lambda: lambda rows: batch.sm3(row[0] for row in rows), column)


def _read_key(curve: str, saved: bytes) -> _keys.PublicKey | None:
    with suppress(Error):
        return public_key(_native.PublicKey.from_bytes(curve, saved))
    with suppress(Error):
        return public_key(_keys.on_curve(_native.PublicKey.load_public(curve, saved), curve))
    return None


def verify(
    key: Column | str | _keys.PublicKey,
    signature: Column | str,
    message: Column | str,
    *,
    curve: Literal["sm2", "p256", "secp256k1"] = "sm2",
    signer_id: bytes | None = None,
    encoding: Encoding = "der",
    low_s: bool = False,
) -> Column:
    """Whether each signature holds: false too if it or its key is malformed.

    `key` is one public key, or a column of keys on `curve`: each a point, a SubjectPublicKeyInfo or
    a certificate, in binary, hex, base64 or PEM.
    """
    if isinstance(key, _keys.PublicKey):
        on, keys = key.curve, sql.lit(key.public_bytes("uncompressed"))
    else:
        on, keys = curve, sql.col(key) if isinstance(key, str) else key
    check = partial(batch.verify, signer_id=signer_id, encoding=encoding, low_s=low_s)
    # Wrong options fail here, on the driver.
    check(public_key(_native.PrivateKey.generate(on).public_key()), [b""], [b""])

    def work(rows: _Rows) -> list[bool]:
        read = {saved: _read_key(on, saved) for saved in {row[0] for row in rows}}
        usable = [row for row in rows if read[row[0]] is not None]
        signers = filter(None, (read[row[0]] for row in usable))
        verdicts = iter(check(signers, (row[1] for row in usable), (row[2] for row in usable)))
        return [read[row[0]] is not None and next(verdicts) for row in rows]

    return _apply("verify", "boolean", lambda: work, keys, signature, message)


def _second(rows: _Rows) -> list[Buffer]:
    """The associated data or tweak of each row, which is empty without such a column."""
    return [row[1] if len(row) > 1 else b"" for row in rows]


def _seal(gcm: sm4.GCM, rows: _Rows) -> list[bytes]:
    drawn = os.urandom(_NONCE * len(rows))
    nonces = [drawn[start : start + _NONCE] for start in range(0, len(drawn), _NONCE)]
    sealed = gcm.encrypt_each(nonces, [row[0] for row in rows], _second(rows))
    return [nonce + value for nonce, value in zip(nonces, sealed)]


def _open(gcm: sm4.GCM, rows: _Rows) -> list[bytes | None]:
    nonces, values = [row[0][:_NONCE] for row in rows], [row[0][_NONCE:] for row in rows]
    return gcm.decrypt_each(nonces, values, _second(rows))


def _keyed(
    key: Callable[[], Buffer],
    prepare: Callable[[Buffer], _Key],
    work: Callable[[_Key, _Rows], list[Any]],
) -> Callable[[], _Work]:
    if isinstance(key, Column) or not callable(key):
        raise TypeError(
            "a key given by value would travel in the query plan: "
            "pass a KeyFile, or a function that fetches the key on the executor"
        )
    return lambda: partial(work, prepare(key()))


def encrypt(
    column: Column | str, key: Callable[[], Buffer], *, associated_data: Column | str | None = None
) -> Column:
    """Each value under SM4-GCM: a random nonce of 12 bytes, the ciphertext, and a tag of 16.

    `key` runs once in each task, on the executor. `associated_data`, such as the row's ID, ties
    the value to its row.
    """
    columns = [column] if associated_data is None else [column, associated_data]
    return _apply("sm4_encrypt", "binary", _keyed(key, sm4.GCM, _seal), *columns, repeatable=False)


def decrypt(
    column: Column | str, key: Callable[[], Buffer], *, associated_data: Column | str | None = None
) -> Column:
    """Undoes `encrypt`. A value that is cut short, altered or under another key gives null."""
    columns = [column] if associated_data is None else [column, associated_data]
    return _apply("sm4_decrypt", "binary", _keyed(key, sm4.GCM, _open), *columns)


def _ff1(
    way: Literal["encrypt", "decrypt"],
    column: Column | str,
    key: Callable[[], Buffer],
    characters: tuple[str, str],
    tweak: Column | str | None,
    invalid: str,
) -> Column:
    def prepare(secret: Buffer) -> _native.Ff1:
        return _native.Ff1(secret, *characters)

    def work(cipher: _native.Ff1, rows: _Rows) -> list[bytes | None]:
        values = [row[0] for row in rows]
        return cipher.apply_each(way == "encrypt", values, _second(rows), invalid == "fail")

    # Wrong options fail here, on the driver.
    prepare(bytes(16))
    one_of("value of `invalid`", invalid, ("fail", "null"))
    # A number counts as its digits.
    given = [column] if tweak is None else [column, tweak]
    texts = ((sql.col(each) if isinstance(each, str) else each).cast("string") for each in given)
    return _apply(f"ff1_{way}", "string", _keyed(key, prepare, work), *texts)


def ff1_encrypt(
    column: Column | str,
    key: Callable[[], Buffer],
    *,
    alphabet: str = ff1.DIGITS,
    separators: str = "",
    tweak: Column | str | None = None,
    invalid: Literal["fail", "null"] = "fail",
) -> Column:
    """Each value under FF1, as a string of the same shape. Equal values and tweaks stay equal.

    `tweak` is a column; `lit("cards")` gives every row the same. A value that is too short or
    outside the alphabet fails the job, unless `invalid` is "null", which loses it.
    """
    return _ff1("encrypt", column, key, (alphabet, separators), tweak, invalid)


def ff1_decrypt(
    column: Column | str,
    key: Callable[[], Buffer],
    *,
    alphabet: str = ff1.DIGITS,
    separators: str = "",
    tweak: Column | str | None = None,
    invalid: Literal["fail", "null"] = "fail",
) -> Column:
    """Undoes `ff1_encrypt`. A wrong key or tweak gives wrong values, not null."""
    return _ff1("decrypt", column, key, (alphabet, separators), tweak, invalid)
