"""The bank example against itself. `make test-bank` crosses it with the others."""

import runpy
import sys

import pytest
from bindings.python.tests.authority import Merchant
from bindings.python.tests.support import ROOT
from jadeseal import pkcs12


@pytest.fixture
def step(folder, monkeypatch, capsys):
    merchant = Merchant().save(folder)
    for name, key, certificate in (
        ("sign.pfx", merchant.key, merchant.signing),
        ("open.pfx", merchant.encryption_key, merchant.encryption),
    ):
        (folder / name).write_bytes(pkcs12.export(key, certificate, password="口令 ", iterations=1))
    (folder / "password").write_text("口令 \r\nignored", encoding="utf-8-sig")
    (folder / "order").write_bytes(b"two teas")
    (folder / "empty.crl").write_bytes(merchant.ca.crl().public_bytes())
    (folder / "full.crl").write_bytes(merchant.ca.crl(merchant.signing).public_bytes())
    (folder / "good.sig").write_bytes(merchant.key.sign(b"two teas"))
    (folder / "bad.sig").write_bytes(merchant.key.sign(b"two teas", signer_id=b""))
    main = runpy.run_path(str(ROOT / "examples/bank/bank.py"))["main"]

    def run(line):
        monkeypatch.setattr(sys, "argv", ["bank.py", *line.split()])
        try:
            main()
        except SystemExit as end:
            return end.code, "".join(capsys.readouterr())
        return 0, "".join(capsys.readouterr())

    return run


def test_every_step(step, folder):
    assert step("sign sign.pfx password order order.p7") == (0, "")
    assert step("verify root empty.crl order order.p7") == (0, "C=CN,CN=张三\n")
    assert step("envelope encryption order order.p7m") == (0, "")
    assert step("open open.pfx password order.p7m opened") == (0, "")
    assert (folder / "opened").read_bytes() == b"two teas"
    assert step("explain signing order good.sig") == (0, "valid\n")
    for line, status, words in (
        ("verify root full.crl order order.p7", 1, "revoked: "),
        ("open sign.pfx password order.p7m opened", 1, "recipient: "),
        ("explain signing order bad.sig", 1, "\nthe signer used the empty ID"),
        ("sign sign.pfx order order order.p7", 2, "password"),
        ("verify root empty.crl absent order.p7", 2, "absent"),
    ):
        code, said = step(line)
        assert code == status and words in said
