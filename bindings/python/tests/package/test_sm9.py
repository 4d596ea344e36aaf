"""SM9 through Python, with the examples of GM/T 0044.5."""

import json
import pickle
from pathlib import Path

import pytest
from jadeseal import exceptions, sm9

EXAMPLES = json.loads((Path(__file__).parents[4] / "vectors/sm9-examples.json").read_text())


def published(example, *names):
    return bytes.fromhex("".join(EXAMPLES[example][name] for name in names))


def test_signatures():
    master = sm9.MasterKey.load(EXAMPLES["signature"]["master"], role="sign")
    public, signature = master.public_key(), published("signature", "h", "s")
    public.verify("Alice", signature, b"Chinese IBS standard", encoding="raw")
    signature = master.issue("张三").sign(bytearray(b"order"))
    public.verify("张三".encode(), signature, b"order")
    with pytest.raises(exceptions.InvalidSignature):
        public.verify("张三", signature, b"order", hid=2)
    with pytest.raises(exceptions.InvalidKey, match="for signatures"):
        public.encrypt("Bob", b"secret")


def test_encryption_and_encapsulation():
    public = sm9.MasterPublicKey.load(published("encapsulation", "public"))
    key = sm9.UserKey.load(published("encapsulation", "key"), master=public)
    assert key.decrypt("Bob", published("encryption", "xor")) == b"Chinese IBE standard"
    point, expected = published("encapsulation", "c"), published("encapsulation", "k")
    assert key.decapsulate("Bob", point, 32) == expected
    shared, point = public.encapsulate("Bob", 16)
    assert key.decapsulate("Bob", point, 16) == shared
    ciphertext = public.encrypt("Bob", b"pin", cipher="sm4-cbc", layout="raw")
    assert key.decrypt("Bob", ciphertext, cipher="sm4-cbc") == b"pin"
    with pytest.raises(exceptions.InvalidCiphertext):
        key.decrypt("Eve", ciphertext, cipher="sm4-cbc")


def test_keys_survive_their_files():
    master = sm9.MasterKey.generate("encrypt")
    locked = master.private_bytes(password="密码", iterations=1)
    with pytest.raises(exceptions.InvalidPassword):
        sm9.MasterKey.load(locked)
    key = sm9.UserKey.load(sm9.MasterKey.load(locked, "密码").issue("Bob").private_bytes())
    key.check_identity("Bob")
    with pytest.raises(exceptions.InvalidKey, match="another identity"):
        key.check_identity("bob")
    public = pickle.loads(pickle.dumps(key.master_public_key()))
    assert {public} == {master.public_key()}
    assert public.role == "encrypt"
    with pytest.raises(TypeError):
        pickle.dumps(key)


def test_exchange():
    master = sm9.MasterKey.generate("encrypt")
    alice = sm9.Initiator(master.issue("Alice", hid=2), "Alice", "Bob", hid=2)
    bob = sm9.Responder(master.issue("Bob", hid=2), "Bob", "Alice", hid=2)
    answer = bob.respond(alice.ephemeral, 24)
    agreed = alice.finish(bob.ephemeral, answer.confirmation, 24)
    bob.confirm(agreed.confirmation)
    assert agreed.key == answer.key
    with pytest.raises(exceptions.Error, match="once"):
        alice.finish_unconfirmed(bob.ephemeral, 24)


@pytest.mark.parametrize(
    ("identity", "length", "hid", "cause"),
    [
        ("", 16, None, "empty"),
        ("x" * 8192, 16, None, "8,191"),
        ("Bob", 0, None, "1 byte to 1 MiB"),
        ("Bob", -1, None, "cannot be -1"),
        ("Bob", 16, 256, "hid cannot be 256"),
    ],
)
def test_bad_arguments_are_named(identity, length, hid, cause):
    public = sm9.MasterPublicKey.load(published("encapsulation", "public"))
    with pytest.raises(exceptions.Error, match=cause):
        public.encapsulate(identity, length, hid=hid)
