"""A key split between a client and a server, both in this process."""

import copy
import pickle
from io import BytesIO

import pytest
from bindings.python.tests.support import ROOT, openssl
from jadeseal import exceptions, seal, x509
from jadeseal.split import Exchange, Request, Share

SAMPLES = ROOT / "crates/api/tests/api/shares"


class Server:
    def __init__(self, share=None):
        self.share = share

    def __call__(self, message):
        request = Request(message)
        if request.operation == "continue":
            assert request.exchange_id == self.first.exchange_id
            self.open.receive(message)
        else:
            self.first, self.open = request, Exchange.answer(request, self.share)
        self.share = self.open.take_share() or self.share
        return self.open.outgoing()


def new_key(purpose):
    server, shares = Server(), []
    Exchange.generate(purpose).run(server, shares.append)
    assert (server.first.purpose, server.first.public_key) == (purpose, None)
    return shares.pop(), server


def test_the_sample_shares_sign_and_the_server_sees_what():
    server = Server(Share.load((SAMPLES / "server.pem").read_bytes()))
    saved = (SAMPLES / "client.pem").read_text()
    with pytest.raises(exceptions.InvalidPassword):
        Share.load(saved)
    share = Share.load(saved, "口令 one")
    assert (share.role, share.purpose, share.epoch, share.revision) == ("client", "sign", 1, 2)
    assert server.share.is_refreshing

    key, how = share.public_key(), {"signer_id": b"alice", "encoding": "raw"}
    key.verify(Exchange.sign(share, b"order", **how).run(server).result(), b"order", **how)
    asked = server.first
    assert (asked.operation, asked.message, asked.signer_id) == ("sign", b"order", b"alice")
    assert (asked.public_key, asked.digest) == (key, key.digest(b"order", signer_id=b"alice"))


def test_a_refresh_retires_the_old_share_and_is_safe_without_a_store():
    (old, server), shares = new_key("sign"), []
    with pytest.raises(exceptions.Error, match="needs `store`"):
        Exchange.refresh(old).run(server)
    Exchange.refresh(old).run(server, shares.append)
    new = Share.load(shares[0].export("der", password="word", iterations=1), b"word")
    old.public_key().verify(Exchange.sign(new, b"order").run(server).result(), b"order")
    with pytest.raises(exceptions.InvalidKey, match="stale"):
        Exchange.sign(old, b"order").run(server)


def test_a_ciphertext_of_openssl_decrypts(folder):
    share, server = new_key("decrypt")
    (folder / "key").write_bytes(share.public_key().public_bytes())
    ciphertext = openssl("pkeyutl", "-encrypt", "-pubin", "-inkey", "key", data=b"secret")
    assert Exchange.decrypt(share, ciphertext).run(server).result() == b"secret"
    with pytest.raises(exceptions.InvalidKey, match="cannot sign"):
        Exchange.sign(share, b"order")


def test_a_share_stands_in_for_a_private_key():
    signing, server = new_key("sign")
    request = x509.make_request(signing.signer(server), "CN=Phone")
    assert request.public_key() == signing.public_key()
    assert (server.first.operation, server.first.message) == ("sign-digest", None)

    share, server = new_key("decrypt")
    sealed, opened = BytesIO(), BytesIO()
    seal.seal(BytesIO(b"archive"), sealed, to=[signing.public_key(), share.public_key()])
    seal.unseal(BytesIO(sealed.getvalue()), opened, key=share.decrypter(server))
    assert opened.getvalue() == b"archive"


def test_an_exchange_serves_once_and_nothing_secret_is_copied():
    share, server = new_key("sign")
    exchange = Exchange.sign(share, b"order")
    for duplicate in (copy.copy, copy.deepcopy, pickle.dumps):
        for secret in (exchange, exchange._state, share):
            with pytest.raises(TypeError):
                duplicate(secret)
    reply = server(exchange.outgoing())
    with pytest.raises(exceptions.ExchangeFailed, match="nonce"):
        exchange.receive(reply[:-1] + bytes([reply[-1] ^ 1]))
    with pytest.raises(exceptions.Error, match="serves once"):
        exchange.receive(reply)
