"""The provider under unchanged programs, on each host."""

import re
import subprocess

import pytest

from bindings.openssl.hosts import rig

KEY, IV = "0123456789abcdeffedcba9876543210", "000102030405060708090a0b0c0d0e0f"
CIPHERS = {f"Sm4{mode}" for mode in ("Ecb", "Cbc", "Cfb", "Ofb", "Ctr", "Gcm", "Ccm")}
SM2 = {f"Sm2{work}" for work in ("Generate", "Sign", "Verify", "Encrypt", "Decrypt")}


def run(command, data=b"", status=0):
    done = subprocess.run(command, input=data, capture_output=True, timeout=rig.PATIENCE)
    assert done.returncode == status, done.stderr.decode()
    return done.stdout, done.stderr.decode()


def ours(host, work, *arguments, data=b""):
    output, log = run(host.openssl(*arguments), data)
    assert work in rig.work_in(log)
    return output


def stock(host, *arguments, data=b""):
    output, log = run(rig.Host(host.name).openssl(*arguments), data)
    assert not rig.work_in(log)
    return output


def test_calls_give_what_the_host_gives(host):
    """The program is built with AddressSanitizer, whose leak check covers the module too."""
    output, log = run(host.run(rig.BUILD / f"calls-{host.name}", host.config))
    print(output.decode())
    more = {"openssl4": {"Sm4Xts", "Sm2Ecdh"}, "tongsuo": {"Sm4Xts", "Sm2Ecdh", "Sm2Exchange"}}
    assert rig.work_in(log) >= {"Sm3"} | CIPHERS | SM2 | more.get(host.name, set())


def test_the_standards_examples(host):
    digest = ours(host, "Sm3", "dgst", "-sm3", "-binary", data=b"abc")
    assert digest.hex() == "66c7f0f462eeedd9d1f2d46bdc10e4e24167c4875cf2f7a2297da02b8f4ba8e0"
    block = ours(host, "Sm4Ecb", "enc", "-sm4-ecb", "-nopad", "-K", KEY, data=bytes.fromhex(KEY))
    assert block.hex() == "681edf34d206965e86b3e94f536e4246"


@pytest.mark.parametrize("mode", ["cbc", "cfb", "ofb", "ctr"])
def test_enc(host, mode):
    arguments, data = ("enc", f"-sm4-{mode}", "-K", KEY, "-iv", IV), bytes(range(251)) * 100
    ciphertext = ours(host, f"Sm4{mode.title()}", *arguments, data=data)
    assert ciphertext == stock(host, *arguments, data=data)
    assert ours(host, f"Sm4{mode.title()}", *arguments, "-d", data=ciphertext) == data


def test_a_generated_key_makes_requests_and_files_that_the_host_accepts(host, tmp_path):
    key = tmp_path / "key.pem"
    key.write_bytes(ours(host, "Sm2Generate", "genpkey", "-algorithm", "SM2"))
    assert stock(host, "pkey", "-in", key) == key.read_bytes()
    assert b"Key is valid" in stock(host, "pkey", "-in", key, "-check", "-noout")

    request = ours(host, "Sm2Sign", "req", "-new", "-key", key, "-subj", "/CN=pay")
    for checker in (host, rig.Host(host.name)):
        output, log = run(checker.openssl("req", "-verify", "-noout"), request)
        assert "verify OK" in output.decode() + log
        assert ("Sm2Verify" in rig.work_in(log)) == (checker == host)

    sealed = ours(host, "Sm2Encrypt", "pkeyutl", "-encrypt", "-inkey", key, data=b"4711")
    assert stock(host, "pkeyutl", "-decrypt", "-inkey", key, data=sealed) == b"4711"


def test_our_cas_certificates_verify_and_an_impostors_do_not(host, certificates, impostors):
    arguments = ("verify", "-vfyopt", "distid:1234567812345678", "-CAfile", certificates / "ca.pem")
    assert ours(host, "Sm2Verify", *arguments, certificates / "server.pem").endswith(b"OK\n")
    run(host.openssl(*arguments, impostors / "server.pem"), status=2)


def test_the_list_of_providers_shows_the_back_end(host):
    listing, _ = run(
        ["env", "JADESEAL_BACKEND=portable", *host.openssl("list", "-providers", "-verbose")]
    )
    assert re.search(
        r"name: Jadeseal\s+version: \d\S+\s+status: active\s+build info: portable", listing.decode()
    )


def test_a_wrong_back_end_keeps_it_from_loading_and_says_why(host):
    command = rig.Host(host.name).openssl("dgst", "-sm3", "-provider", rig.MODULE)
    _, log = run(["env", "JADESEAL_BACKEND=abacus", *command], status=1)
    assert "JADESEAL_BACKEND" in log


def test_it_is_silent_unless_asked(host, tmp_path):
    quiet = rig.Host(host.name, rig.configuration(tmp_path, trace=False))
    assert run(quiet.openssl("dgst", "-sm3"))[1] == ""


def test_the_group_is_there_for_tls_on_every_host(host, tmp_path):
    """OpenSSL 3 has no SM suites, so this pairs the group with AES and a P-256 certificate."""
    port, log, pem = rig.free_port(), tmp_path / "log", tmp_path / "server.pem"
    request = ("req", "-x509", "-newkey", "ec", "-pkeyopt", "group:P-256", "-subj", "/CN=x")
    run(host.openssl(*request, "-nodes", "-keyout", tmp_path / "key", "-out", pem))
    shared = ("-tls1_3", "-groups", "curveSM2", "-ciphersuites", "TLS_AES_128_GCM_SHA256", "-quiet")
    server = host.openssl(
        "s_server", "-accept", f"127.0.0.1:{port}", "-rev", "-key", "key", *shared
    )
    with rig.serving(server, port, log):
        connect = ("s_client", "-connect", f"127.0.0.1:{port}", "-CAfile", pem, *shared)
        assert ours(host, "Sm2Ecdh", *connect, data=b"abc\nCLOSE\n") == b"cba\n"
    assert "Sm2Ecdh" in rig.work_in(log.read_text())


def test_the_manual_shows_the_files_that_are_tested():
    manual = (rig.ROOT / "docs/tls.md").read_text()
    sources = {
        "ini": "bindings/openssl/jadeseal.cnf",
        "nginx": "examples/tls/nginx.conf",
        "java": "examples/tls/SmTls.java",
    }
    for language, source in sources.items():
        shown = re.search(f"(?s)```{language}\n(.*?)```", manual)[1]
        lines = {line.strip() for line in (rig.ROOT / source).read_text().splitlines()}
        assert {line.strip() for line in shown.splitlines()} <= lines
