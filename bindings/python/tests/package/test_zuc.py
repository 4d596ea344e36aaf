"""ZUC, FF1 and batches of SM4 records."""

import json
import pickle
import struct

import pytest
from bindings.python.tests.support import ROOT
from jadeseal import ff1, sm4, zuc
from jadeseal.exceptions import Error, InvalidTag

KEY = b"sixteen byte key"


def rows(name):
    saved = json.loads((ROOT / f"vectors/{name}.json").read_text(encoding="utf-8"))
    return [{k: bytes.fromhex(v) for k, v in row.items() if k != "source"} for row in saved]


def numbers(row, *names):
    return [int.from_bytes(row[name], "big") for name in names]


def test_published_sets():
    for row in rows("published/eea3"):
        *frame, bits = numbers(row, "count", "bearer", "direction", "bits")
        made = zuc.apply(row["key"], zuc.eea3_iv(*frame), row["plaintext"], bits=bits)
        assert made == row["ciphertext"]
    for row in rows("published/eia3"):
        *frame, bits = numbers(row, "count", "bearer", "direction", "bits")
        key, iv = row["key"], zuc.eia3_iv(*frame)
        assert zuc.mac(key, iv, row["message"], bits=bits) == row["tag"]
        zuc.verify(key, iv, row["tag"], row["message"], bits=bits)
        with pytest.raises(InvalidTag):
            zuc.verify(key, iv, bytes(4), row["message"], bits=bits)


def test_streams_in_pieces_and_in_a_batch():
    keys, ivs, plain, expected = zip(*(row.values() for row in rows("zuc")))
    assert zuc.apply_each(keys, ivs, plain) == list(expected)
    assert zuc.apply_each(keys[-1], ivs[-1:], [bytearray(plain[-1])]) == [expected[-1]]
    cipher = zuc.Cipher(keys[-1], ivs[-1])
    assert cipher.update(plain[-1][:7]) + cipher.update(plain[-1][7:]) == expected[-1]
    with pytest.raises(TypeError, match="not pickled"):
        pickle.dumps(cipher)


def test_tags_in_pieces_and_in_a_batch():
    whole = [row for row in rows("zuc-mac") if len(row["tag"]) == 8 and row["bits"][3] % 8 == 0]
    keys, ivs, messages, _, tags = map(list, zip(*(row.values() for row in whole)))
    assert zuc.mac_each(keys, ivs, messages, tag_length=8) == tags
    verdicts = zuc.verify_each(keys, ivs, [tags[0][:4], *tags[1:]], messages, tag_length=8)
    assert verdicts == [False] + [True] * (len(tags) - 1)
    made, checked = (zuc.MAC(keys[-1], ivs[-1], tag_length=8) for _ in range(2))
    for piece in (messages[-1][:7], messages[-1][7:]):
        made.update(piece)
        checked.update(piece)
    checked.verify(made.finalize())
    with pytest.raises(Error, match="finalized"):
        made.update(b"more")
    with pytest.raises(InvalidTag, match="length"):
        zuc.verify(keys[0], ivs[0], tags[0], messages[0], tag_length=16)


def test_the_models_values_keep_their_shape():
    for row in rows("ff1"):
        (radix,) = numbers(row, "radix")
        alphabet = "".join(map(chr, range(0x20000, 0x20000 + radix)))
        plain, masked = (
            "".join(alphabet[numeral] for (numeral,) in struct.iter_unpack(">H", row[name]))
            for name in ("plaintext", "ciphertext")
        )
        cipher = ff1.FF1(row["key"], alphabet)
        assert cipher.encrypt(plain, row["tweak"]) == masked
        assert cipher.decrypt(masked, row["tweak"]) == plain


def test_a_column_takes_one_tweak_or_one_for_each_value():
    cipher, values = ff1.FF1(KEY, separators="-"), ["138-0013-8000", "000000"]
    assert cipher.encrypt_each(values, "phone") == ["779-1341-8551", "176338"]
    masked = cipher.encrypt_each(values, ["甲", b"phone"])
    assert masked == [cipher.encrypt(values[0], "甲".encode()), "176338"]
    assert cipher.decrypt_each(masked, ["甲", "phone"]) == values


@pytest.mark.parametrize("mode", [sm4.GCM, sm4.CCM])
def test_a_batch_of_records_gives_what_single_calls_do(mode):
    key, lengths = mode(KEY), [0, 1, 16, 100, 3000, *range(40)]
    nonces = [b"nonce %06d" % n for n in range(len(lengths))]
    records, aads = [bytes([n % 256]) * n for n in lengths], [b"%d" % n for n in lengths]
    sealed = key.encrypt_each(nonces, records, aads)
    assert sealed == list(map(key.encrypt, nonces, records, aads))
    assert key.encrypt_each(nonces, records) == list(map(key.encrypt, nonces, records))
    sealed[1], sealed[3] = b"short", sealed[3][::-1]
    records[1] = records[3] = None
    assert key.decrypt_each(nonces, sealed, aads) == records


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: zuc.eea3_iv(1 << 32, 0, 0), "count cannot be"),
        (lambda: zuc.eia3_iv(0, 32, 0), "0 to 31"),
        (lambda: zuc.apply(KEY, KEY, b"ab", bits=-1), "bits cannot be"),
        (lambda: zuc.apply(KEY, KEY, b"ab", bits=2), "last byte"),
        (lambda: zuc.mac(KEY, KEY, b"", tag_length=8), "ZUC-256"),
        (lambda: zuc.apply_each(KEY, [KEY, b"iv"], [b"", b""]), "item 1: a ZUC IV"),
        (lambda: zuc.mac_each(KEY, [KEY], [b"", b""]), "1 IVs were given for 2"),
        (lambda: ff1.FF1(KEY).encrypt("12345"), "6 symbols"),
        (lambda: ff1.FF1(KEY).encrypt("1" * 5000), "1,024"),
        (lambda: ff1.FF1(KEY).encrypt_each(["123456", "12345X7"]), "item 1: symbol 6"),
        (lambda: ff1.FF1(KEY, "01京"), "equally long"),
        (lambda: sm4.GCM(KEY).encrypt_each([bytes(12)], [b"", b""]), "1 nonces were given for 2"),
    ],
)
def test_mistakes_are_named(call, words):
    with pytest.raises(Error, match=words):
        call()
