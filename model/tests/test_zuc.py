import json

import pytest

from model import vectors, zuc


def published(name):
    rows = json.loads((vectors.FOLDER / f"published/{name}.json").read_text(encoding="utf-8"))
    return [{k: bytes.fromhex(v) for k, v in row.items() if k != "source"} for row in rows]


def packet(row):
    return [int.from_bytes(row[name]) for name in ("count", "bearer", "direction")]


@pytest.mark.parametrize("row", published("zuc"))
def test_key_streams(row):
    offset = int.from_bytes(row["offset"])
    stream = zuc.key_stream(row["key"], row["iv"], offset + len(row["stream"]))
    assert stream[offset:] == row["stream"]


@pytest.mark.parametrize("row", published("eea3"))
def test_eea3(row):
    iv, bits = zuc.eea3_iv(*packet(row)), int.from_bytes(row["bits"])
    assert zuc.apply(row["key"], iv, row["plaintext"], bits) == row["ciphertext"]


@pytest.mark.parametrize("row", published("eia3"))
def test_eia3(row):
    iv, bits = zuc.eia3_iv(*packet(row)), int.from_bytes(row["bits"])
    assert zuc.mac(row["key"], iv, row["message"], bits, 4) == row["tag"]


@pytest.mark.parametrize("row", published("zuc256-mac"))
def test_macs_of_zuc_256(row):
    bits = int.from_bytes(row["bits"])
    message = row["fill"] * (bits // 8)
    assert zuc.mac(row["key"], row["iv"], message, bits, len(row["tag"])) == row["tag"]
