"""DataFrame functions that work on Arrow batches. They need `jadeseal[spark]` on every executor.

A column is a `Column` or its name, and holds binary or strings, which count as their UTF-8. A null
in any column gives null, and no value fails the job.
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
from typing import Any, Literal

import pyarrow as pa
from pyspark.sql import Column
from pyspark.sql import functions as sql

from . import _keys, _native, batch, sm4
from ._any_key import public_key
from ._types import Buffer, Encoding
from .exceptions import Error, InvalidKey, InvalidTag

__all__ = ["KeyFile", "decrypt", "encrypt", "sm3", "verify"]

_Rows = list[tuple[bytes, ...]]
_Work = Callable[[_Rows], list[Any]]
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
    result: Literal["binary", "boolean"],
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


def _seal(gcm: sm4.GCM, value: bytes, associated_data: bytes = b"") -> bytes:
    nonce = os.urandom(_NONCE)
    return nonce + gcm.encrypt(nonce, value, associated_data)


def _open(gcm: sm4.GCM, value: bytes, associated_data: bytes = b"") -> bytes | None:
    try:
        return gcm.decrypt(value[:_NONCE], value[_NONCE:], associated_data)
    except InvalidTag:
        return None


def _keyed(key: Callable[[], Buffer], each: Callable[..., bytes | None]) -> Callable[[], _Work]:
    if isinstance(key, Column) or not callable(key):
        raise TypeError(
            "a key given by value would travel in the query plan: "
            "pass a KeyFile, or a function that fetches the key on the executor"
        )

    def start() -> _Work:
        gcm = sm4.GCM(key())
        return lambda rows: [each(gcm, *row) for row in rows]

    return start


def encrypt(
    column: Column | str, key: Callable[[], Buffer], *, associated_data: Column | str | None = None
) -> Column:
    """Each value under SM4-GCM: a random nonce of 12 bytes, the ciphertext, and a tag of 16.

    `key` runs once in each task, on the executor. `associated_data`, such as the row's ID, ties
    the value to its row.
    """
    columns = [column] if associated_data is None else [column, associated_data]
    return _apply("sm4_encrypt", "binary", _keyed(key, _seal), *columns, repeatable=False)


def decrypt(
    column: Column | str, key: Callable[[], Buffer], *, associated_data: Column | str | None = None
) -> Column:
    """Undoes `encrypt`. A value that is cut short, altered or under another key gives null."""
    columns = [column] if associated_data is None else [column, associated_data]
    return _apply("sm4_decrypt", "binary", _keyed(key, _open), *columns)
