"""The SM2 key exchange. Its ephemeral keys cannot be chosen, so the model plays the other side."""

import pytest
from jadeseal import sm2
from jadeseal.exceptions import Error, ExchangeFailed
from model import sm2 as model
from model.curves import SM2, uncompressed

D, R = 3**150, 5**100
KEY = sm2.PrivateKey.generate()
PEER = sm2.PrivateKey.from_private_bytes(D.to_bytes(32)).public_key()
MODEL = model.Party(SM2.multiple(D), SM2.multiple(R), b"the model")
POINT = uncompressed(MODEL.ephemeral)


def start(role):
    def affine(point):
        return int.from_bytes(point[1:33]), int.from_bytes(point[33:])

    side = role(KEY, PEER, own_id=b"us", peer_id=b"the model")
    public = KEY.public_key().public_bytes("uncompressed")
    return side, model.Party(affine(public), affine(side.ephemeral), b"us")


def test_initiator():
    side, party = start(sm2.Initiator)
    expected = model.exchange(D, R, party, MODEL, 40)
    agreed = side.finish(POINT, expected.from_responder, 40)
    assert agreed == (expected.key, expected.from_initiator)
    assert repr(agreed) == "<agreement on a key of 40 bytes>"
    with pytest.raises(Error, match="runs once"):
        side.finish_unconfirmed(POINT, 40)

    side, party = start(sm2.Initiator)
    assert side.finish_unconfirmed(POINT, 16) == model.exchange(D, R, party, MODEL, 16).key


def test_responder():
    side, party = start(sm2.Responder)
    expected = model.exchange(D, R, MODEL, party, 16)
    with pytest.raises(Error, match="in order"):
        side.confirm(expected.from_initiator)
    with pytest.raises(Error, match="length"):
        side.respond(POINT, 0)
    assert side.respond(POINT, 16) == (expected.key, expected.from_responder)
    side.confirm(expected.from_initiator)


def test_a_wrong_peer_is_refused():
    with pytest.raises(ExchangeFailed):
        start(sm2.Initiator)[0].finish(POINT, bytes(32), 16)
    with pytest.raises(ExchangeFailed, match="not on the SM2 curve"):
        start(sm2.Responder)[0].respond(bytes(64), 16)
    side, _ = start(sm2.Responder)
    with pytest.raises(ExchangeFailed):
        side.confirm(side.respond(POINT, 16).confirmation)
