"""What the command line and the jar do differently on Windows, there or under Wine."""

import os
import select
import subprocess
import time

import pytest

from packages.tests.exchange import MESSAGE
from packages.tests.hosts import HOSTS, NATIVE, each

WINDOWS = [host for host in HOSTS if host.platform.system == "windows"]
pytestmark = pytest.mark.parametrize(**each(WINDOWS))


def is_private(host, file):
    """Wine keeps an access list as a Unix mode, in which the user counts as the group too."""
    if host != NATIVE:
        return file.stat().st_mode & 0o007 == 0
    listed = subprocess.check_output(["icacls", file.name], cwd=file.parent, text=True)
    entries = [line for line in listed.splitlines() if ":(" in line]
    return len(entries) == 1 and entries[0].lower().endswith(f"\\{os.getlogin().lower()}:(f)")


def test_secrets_are_for_their_owner_alone(host, cli, exchange, tmp_path):
    cli(host, "keygen", "-o", "new.pem")
    cli(host, "pubkey", "new.pem", "-o", "new.pub")
    assert is_private(host, tmp_path / "new.pem")
    assert not is_private(host, tmp_path / "new.pub")
    cli(host, "decrypt", "--key", "key.pem", "given.enc", "-o", "new.pub")
    assert is_private(host, tmp_path / "new.pub")


def test_a_replaced_file_keeps_its_readers(host, cli, exchange, tmp_path):
    cli(host, "decrypt", "--key", "key.pem", "given.enc", "-o", "private")
    for name, expected in [("private", True), ("given.sig", False)]:
        cli(host, "pubkey", "key.pem", "-o", name)
        assert b"PUBLIC KEY" in (tmp_path / name).read_bytes()
        assert is_private(host, tmp_path / name) == expected


def test_a_failure_leaves_the_old_file_and_no_other(host, cli, prefix, exchange, tmp_path):
    (tmp_path / "cut").write_bytes((tmp_path / "given.sealed").read_bytes()[:-1])
    (tmp_path / "result").write_text("an earlier result")
    before = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    cli(host, "unseal", "--key", "key.pem", "cut", "-o", "result", status=1)
    cli(host, "keygen", "-o", "result", status=2)
    cli(host, "sign", "--key", "key.pem", "message", "-o", "MESSAGE", status=2)
    program = prefix(host.platform) / "bin/jadeseal.exe"
    for redirected, cause in [
        ("sign --key key.pem -o message < message", b"would replace one of the inputs"),
        ("seal --key key.pem message >> message", b"the input is also the output"),
    ]:
        line = [str(program).replace("/", "\\"), *redirected.split()]
        assert cause in host.run(*host.runner, "cmd", "/c", *line, cwd=tmp_path, status=2).stderr
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_standard_streams_are_binary(host, cli, exchange):
    message = b"\r\n\n\x1a\x00\xff" + MESSAGE
    for there, back in [("seal", "unseal"), ("encrypt", "decrypt")]:
        hidden = cli(host, there, "--key", "key.pem", input=message).stdout
        assert cli(host, back, "--key", "key.pem", input=hidden).stdout == message
    # GB/T 32905's first example.
    assert cli(host, "hash", input=b"abc").stdout.startswith(b"66c7f0f462eeedd9d1f2d46bdc10e4e2")


def test_nul_is_a_device(host, cli, exchange, tmp_path):
    before = set(tmp_path.iterdir())
    assert cli(host, "unseal", "--key", "key.pem", "given.sealed", "-o", "NUL").stdout == b""
    assert set(tmp_path.iterdir()) == before


def test_chinese_and_long_names(host, cli, tmp_path):
    # Past 260 characters, except under Wine, which cannot give so long a path of a handle.
    folder = "\\".join(["商户 𠮷" * 10] * (5 if host == NATIVE else 1))
    os.makedirs(rf"\\?\{tmp_path}\{folder}" if host == NATIVE else tmp_path / folder)
    (tmp_path / "订单.txt").write_text("pay 100")
    cli(host, "keygen", "-o", f"{folder}\\私钥.pem")
    cli(host, "sign", "--key", f"{folder}\\私钥.pem", "订单.txt", "-o", "签名.sig")
    cli(host, "verify", "--key", f"{folder}\\私钥.pem", "--sig", "签名.sig", "订单.txt")
    cli(host, "hash", "订单.txt", "-o", "清单")
    assert cli(host, "hash", "--check", "清单").stdout.decode() == "订单.txt: OK\n"
    assert "没有.txt" in cli(host, "hash", "没有.txt", status=2).stderr.decode()


def at_console(host, command, folder, question="", answer=""):
    """Runs a command on a terminal, answers its question, and returns all that the terminal got."""
    if host == NATIVE:
        pytest.skip("Python cannot open a console of Windows' own")
    ours, theirs = os.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    command = ["setsid", "--ctty", "--wait", *host.runner, *command]
    process = subprocess.Popen(command, cwd=folder, env=host.environment, **streams)
    shown, deadline = b"", time.monotonic() + 120
    while (ready := select.select([ours], [], [], 1)[0]) or process.poll() is None:
        shown += os.read(ours, 4096) if ready else b""
        if answer and not ready and question.encode() in shown:
            os.write(ours, f"{answer}\r".encode())
            answer = ""
        if time.monotonic() > deadline:
            process.kill()
    os.close(ours)
    os.close(theirs)
    assert process.returncode == 0, shown
    return shown.decode()


def test_console_hides_the_password_and_shows_chinese(host, cli, prefix, tmp_path):
    program = prefix(host.platform) / "bin/jadeseal.exe"
    (tmp_path / "password").write_text("口令secret\r\n", encoding="utf-8")
    cli(host, "keygen", "--pass-file", "password", "-o", "私钥.pem")
    shown = at_console(host, [program, "pubkey", "私钥.pem"], tmp_path, "私钥.pem:", "口令secret")
    assert "PUBLIC" in shown and "secret" not in shown
    assert "私钥.pem" in at_console(host, [program, "hash", "私钥.pem"], tmp_path)


def test_the_jar_clears_away_earlier_copies(host, class_path, exchange, tmp_path):
    temporary = tmp_path / "temporary"
    (temporary / "jadeseal-notes").mkdir(parents=True)

    def run():
        (tmp_path / "unsealed").unlink(missing_ok=True)
        options = ["-Djava.io.tmpdir=temporary", "-cp", class_path(host.platform)]
        exchange.run(host, *host.java, *options, "Exchange")
        return set(temporary.iterdir())

    first = run()
    assert len(first) == 2
    for folder in first:
        os.utime(folder, (0, time.time() - 3600))
    second = run()
    assert len(second) == 2 and first & second == {temporary / "jadeseal-notes"}
    # A copy so young may be about to be loaded.
    assert run() > second
