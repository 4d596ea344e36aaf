"""Keys named by URIs, in the stand-ins for an SM2 token and an SDF device."""

import io
import os
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from jadeseal import pkcs7, seal, sm2, x509
from jadeseal.exceptions import InvalidPassword, TokenFailed
from jadeseal.external import TokenKey

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are for Linux")

ROOT = Path(__file__).parents[4]
PIN = "246810"
URIS = {
    "pkcs11": "pkcs11:object=pair?sm2-sign=0x80000001&sm2-decrypt=0x80000004",
    "sdf": "sdf:index=1?decrypt-arguments=6",
}


@pytest.fixture(params=URIS)
def uri(request, folder):
    make_device = ROOT / "crates/token/stand-ins/make-device"
    subprocess.run([make_device, request.param, folder], check=True)
    return f"{URIS[request.param]}&module-path={folder}/device.so"


def logged():
    return Path("log").read_text().splitlines()


def test_a_pair_signs_and_decrypts(uri):
    public = sm2.PrivateKey.load(Path("encrypt.pem").read_bytes()).public_key()
    assert TokenKey.read_public(uri, role="encrypt") == public
    with TokenKey(uri, PIN, role="sign") as signer, TokenKey(uri, PIN, role="encrypt") as key:
        leaf = x509.self_sign(signer, "CN=Pay")
        assert pkcs7.check_signatures(pkcs7.sign(signer, leaf, b"order")).content == b"order"
        with ThreadPoolExecutor(4) as threads:
            for signature in threads.map(signer.sign, [b"order"] * 8):
                signer.public_key().verify(signature, b"order")
        assert key.decrypt(public.encrypt(b"order")) == b"order"
        sealed, opened = io.BytesIO(), io.BytesIO()
        seal.seal(io.BytesIO(b"order"), sealed, to=public)
        seal.unseal(io.BytesIO(sealed.getvalue()), opened, key=key)
        assert opened.getvalue() == b"order"
        with pytest.raises(TypeError, match="open it in each process"):
            pickle.dumps(key)
    assert logged().count("closed") == 3
    with pytest.raises(TokenFailed, match="was closed"):
        signer.sign(b"order")


def test_a_wrong_pin_reaches_the_token_once(uri):
    def attempt(_):
        with pytest.raises(InvalidPassword, match="refused") as refusal:
            TokenKey(uri, "135790", role="sign")
        return "not sent again" in str(refusal.value)

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(attempt, range(8))) == [False] + [True] * 7
    assert logged().count("wrong") == 1
    # Once a process is logged in, a PKCS#11 token would take any PIN.
    with TokenKey(uri, PIN, role="sign"), pytest.raises(InvalidPassword):
        TokenKey(uri, "999999", role="sign")


def test_a_lost_token_is_named_and_can_be_opened_again(uri):
    faults = {"removed": "was removed", "session": "session .* was lost"}
    for fault, cause in (faults if uri.startswith("pkcs11") else {"removed": "was lost"}).items():
        key = TokenKey(uri, PIN, role="sign")
        Path("log").write_text("")
        Path("fault").write_text(fault)
        with pytest.raises(TokenFailed, match=f"{cause}.*open the key again"):
            key.sign(b"order")
        Path("fault").unlink()
        with pytest.raises(TokenFailed, match=cause):
            key.sign(b"order")
        assert logged() == ["closed"]
    key.public_key().verify(TokenKey(uri, PIN, role="sign").sign(b"order"), b"order")


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_forked_child_leaves_its_parents_session_alone(uri):
    key = TokenKey(uri, PIN, role="sign")
    if (child := os.fork()) == 0:
        try:
            key.sign(b"order")
        except TokenFailed as error:
            key.close()
            del key
            os._exit(0 if "fork" in str(error) else 1)
        finally:
            os._exit(2)
    assert os.waitpid(child, 0)[1] == 0
    assert "closed" not in logged()
    key.public_key().verify(key.sign(b"order"), b"order")


def test_the_manuals_examples_run(uri, monkeypatch):
    monkeypatch.setenv("KEY_URI", f"{uri}&pin-source=pin")
    page = (ROOT / "docs/hardware-keys.md").read_text(encoding="utf-8")
    examples = re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    assert examples
    for example in examples:
        exec(example, {"__name__": "__main__"})
