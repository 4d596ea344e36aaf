"""Modes that the model's vectors lack, against their definitions over the block cipher."""

import pytest
from jadeseal import sm4
from jadeseal.exceptions import Error, InvalidTag

KEY, IV, MESSAGE = bytes(range(16)), bytes(range(16, 32)), bytes(range(100, 140))
block = sm4.ECB(KEY, padding=False).encrypt


@pytest.mark.parametrize("mode", [sm4.CFB8, sm4.OFB8])
def test_feedback_of_8_bits(mode):
    register, expected = IV, b""
    for byte in MESSAGE:
        mask = block(register)[0]
        expected += bytes([byte ^ mask])
        register = register[1:] + bytes([byte ^ mask if mode is sm4.CFB8 else mask])
    assert mode(KEY, IV).encrypt(MESSAGE) == expected
    pieces = mode(KEY, IV).decryptor()
    assert pieces.update(expected[:7]) + pieces.update(expected[7:]) + pieces.finalize() == MESSAGE
    with pytest.raises(Error, match="already finalized"):
        pieces.update(b"x")


@pytest.mark.parametrize("iv", [None, b"12345678"])
def test_key_wrapping(iv):
    check, halves = iv or b"\xa6" * 8, [MESSAGE[i : i + 8] for i in range(0, len(MESSAGE), 8)]
    for step in range(1, 6 * len(halves) + 1):
        mixed = block(check + halves.pop(0))
        check = (int.from_bytes(mixed[:8], "big") ^ step).to_bytes(8, "big")
        halves.append(mixed[8:])
    wrapper, wrapped = sm4.KeyWrap(KEY, iv=iv), check + b"".join(halves)
    assert wrapper.wrap(MESSAGE) == wrapped
    assert wrapper.unwrap(wrapped) == MESSAGE
    with pytest.raises(InvalidTag):
        wrapper.unwrap(wrapped[:-8])
