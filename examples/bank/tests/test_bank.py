"""Each program checks what the others and Bouncy Castle write. Run `make test-bank`."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
LANGUAGES = ["java", "python", "c"]
WRITERS = [*LANGUAGES, "peer"]
COMMANDS = {language: os.environ[f"BANK_{language.upper()}"] for language in LANGUAGES} | {
    "jadeseal": shlex.quote(str(ROOT / "target/debug/jadeseal")),
    "peer": shlex.join(
        [
            *["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp"],
            *[str(ROOT / "build/bouncy-castle/*"), str(Path(__file__).with_name("Peer.java"))],
        ]
    ),
}
ORDER = "付款 100\r\n\0".encode()


class Desk:
    def __init__(self, folder):
        self.folder = folder

    def run(self, program, line, status=0):
        command = shlex.split(f"{COMMANDS[program]} {line}")
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")
        assert done.returncode == status, f"{program} {line}\n{done.stdout}{done.stderr}"
        return done


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """A CA, a merchant's files, and an order signed and enveloped by each writer."""
    desk = Desk(tmp_path_factory.mktemp("bank"))
    for name, content in {
        "order": ORDER,
        "altered": ORDER.replace(b"100", b"900"),
        "password": b"correct horse\n",
        "wrong-password": b"wrong horse\n",
    }.items():
        (desk.folder / name).write_bytes(content)
    issue = "cert issue --key root.key --issuer root"
    store = "--to pkcs12 --new-pass-file password --iterations 9"
    for line in [
        *(f"keygen -o {name}.key" for name in ("root", "stranger", "merchant", "other")),
        "cert issue --key root.key --subject CN=Root --profile ca -o root",
        "cert issue --key stranger.key --subject CN=Stranger --profile ca -o stranger",
        *(f"cert request --key {n}.key --subject CN={n} -o {n}.csr" for n in ("merchant", "other")),
        f"{issue} --request merchant.csr -o signing",
        f"{issue} --request other.csr --profile encrypt -o encryption",
        f"convert key merchant.key {store} --cert signing -o signing.pfx",
        f"convert key other.key {store} --cert encryption -o encryption.pfx",
        "cert crl --key root.key --issuer root -o clean.crl",
        "cert crl --key root.key --issuer root signing -o revoking.crl",
    ]:
        desk.run("jadeseal", line)
    for language in LANGUAGES:
        desk.run(language, f"sign signing.pfx password order {language}.p7s")
        desk.run(language, f"envelope encryption order {language}.p7m")
    desk.run("peer", "write")
    return desk


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("reader", LANGUAGES)
def test_each_reads_what_each_writes(desk, reader, writer):
    assert desk.run(reader, f"verify root clean.crl order {writer}.p7s").stdout == "CN=merchant\n"
    desk.run(reader, f"open encryption.pfx password {writer}.p7m {reader}-{writer}")
    assert (desk.folder / f"{reader}-{writer}").read_bytes() == ORDER


def test_bouncy_castle_reads_what_each_writes(desk):
    assert desk.run("peer", f"check {' '.join(LANGUAGES)}").stdout.split() == LANGUAGES


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("verify root revoking.crl order peer.p7s", "revoked"),
        ("verify stranger clean.crl order peer.p7s", "unknown-issuer"),
        ("verify root clean.crl altered peer.p7s", "content"),
        ("open signing.pfx password peer.p7m never", "recipient"),
    ],
)
def test_each_refuses_in_the_same_words(desk, line, rule):
    (words,) = {desk.run(language, line, status=1).stderr for language in LANGUAGES}
    assert words.startswith(f"{rule}: ")
    assert not (desk.folder / "never").exists()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_wrong_password_is_named(desk, language):
    refusal = desk.run(language, "sign signing.pfx wrong-password order never", status=2)
    assert "password" in refusal.stderr


def test_each_explains_a_failed_signature_in_the_same_words(desk):
    for language in LANGUAGES:
        assert desk.run(language, "explain signing order good.sig").stdout == "valid\n"
    line = "explain signing order empty-id.sig"
    (words,) = {desk.run(language, line, status=1).stdout for language in LANGUAGES}
    assert "empty" in words
