"""Builds the sample files again from docs/seal.md, apart from their random fields."""

from pathlib import Path

from model import sm2, sm4_modes
from model.curves import to_int
from model.sm3 import hmac_sm3

SAMPLES = Path(__file__).resolve().parents[2] / "crates/seal/tests/samples"
CHUNK = 65536


def sealed(header, file_key, length):
    secret, block, keys = hmac_sm3(bytes(32), file_key), b"", b""
    for counter in (b"\1", b"\2"):
        block = hmac_sm3(secret, block + b"jadeseal seal 1" + counter)
        keys += block
    result = header + hmac_sm3(keys[:32], header)
    plaintext = bytes(i % 251 for i in range(length))
    for index in range(length // CHUNK + 1):
        chunk = plaintext[index * CHUNK :][:CHUNK]
        nonce = sm4_modes.xor(keys[48:60], index.to_bytes(11, "big") + bytes([len(chunk) < CHUNK]))
        result += b"".join(sm4_modes.gcm(keys[32:48], nonce, b"", chunk))
    return result


def test_the_sample_sealed_to_keys_follows_the_specification():
    sample = (SAMPLES / "1-keys.sealed").read_bytes()
    wrapped = sample[14 : 14 + 2 * 129]
    second = wrapped[129:]
    c1 = (to_int(second[1:33]), to_int(second[33:65]))
    ciphertext = sm2.Ciphertext(c1=c1, c3=second[65:97], c2=second[97:])
    file_key = sm2.decrypt(to_int(b"\x22" * 32), ciphertext)
    assert sample == sealed(b"jadeseal\1\1\0\0\0\2" + wrapped, file_key, CHUNK + 100)


def test_the_sample_sealed_with_a_password_follows_the_specification():
    sample = (SAMPLES / "1-password.sealed").read_bytes()
    salt, file_key = sample[14:30], bytes(32)
    block = salt + b"\0\0\0\1"
    for _ in range(100):
        block = hmac_sm3("玉玺 seal".encode(), block)
        file_key = sm4_modes.xor(file_key, block)
    assert sample == sealed(b"jadeseal\1\2\0\0\0\x64" + salt, file_key, 100)
