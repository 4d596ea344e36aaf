"""Handshakes and data between the provider and peers that do not have it, in both roles."""

import random
import re
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress

import pytest

from bindings.openssl.hosts import rig

GCM, CCM = "TLS_SM4_GCM_SM3", "TLS_SM4_CCM_SM3"
TLCP = [f"{kind}-SM2-SM4-{mode}-SM3" for kind in ("ECC", "ECDHE") for mode in ("CBC", "GCM")]
SIDES = ["server", "client"]
OTHER = {"server": "client", "client": "server"}

seeded = random.Random(22)
LINES = [seeded.randbytes(size).hex() for size in [*range(1, 18), 2000, 7000, 7000, 7000]]
SENT = "".join(f"{line}\n" for line in [*LINES, "CLOSE"])
EXPECTED = "".join(f"{line[::-1]}\n" for line in LINES)


def openssl(host, *extra):
    def command(side, port, suite, own, ca):
        address = f"127.0.0.1:{port}"
        start = {
            "server": ["s_server", "-accept", address, "-rev", "-naccept", "1", "-Verify", "2"],
            "client": ["s_client", "-connect", address, "-quiet", "-verify_hostname", "localhost"],
        }
        # With -CAfile a server also sends the CA, on which gmsm looks for the host's name.
        trust = ["-verifyCAfile", ca, "-verify_return_error"]
        return host.openssl(*start[side], *rig.suite_options(suite, side, own), *trust, *extra)

    return command


def java(providers):
    options = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
    options += ["-Djava.security.debug=provider"] * (providers == "jadeseal")
    start = ["java", *options, f"@{rig.BUILD}/java.args", "JssePeer", providers]
    return lambda side, port, suite, own, ca: [*start, side, str(port), suite, own, ca]


def gmsm(side, port, _suite, own, ca):
    return [rig.BUILD / "gmsm", side, str(port), own, ca]


def stock(name):
    return {"gmsm": gmsm, "bouncy-castle": java("stock")}.get(name) or openssl(rig.Host(name))


@contextmanager
def altering(port, receiver):
    """A relay that flips one bit in the first long record of data on its way to `receiver`."""

    def carry(source, sink, alter):
        with suppress(OSError), source.makefile("rb") as stream:
            while header := stream.read(5):
                body = bytearray(stream.read(int.from_bytes(header[3:])))
                if alter and header[0] == 23 and len(body) > 3000:
                    body[len(body) // 2] ^= 1
                    alter = False
                sink.sendall(header + body)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)

    def relay():
        with (
            listener.accept()[0] as client,
            socket.create_connection(("127.0.0.1", port)) as server,
        ):
            back = threading.Thread(target=carry, args=(server, client, receiver == "client"))
            back.start()
            carry(client, server, receiver == "server")
            back.join()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(rig.PATIENCE)
        threading.Thread(target=relay, daemon=True).start()
        yield listener.getsockname()[1]


@contextmanager
def direct(port, _receiver):
    yield port


@pytest.fixture
def talk(certificates, tmp_path):
    """Gives what the client received, and the log of the program in `side`."""

    def run(side, program, peer, suite, peers_files=certificates, route=direct):
        port, log = rig.free_port(), tmp_path / "server.log"
        ends = {side: (program, certificates), OTHER[side]: (peer, peers_files)}

        def command(role, port):
            return ends[role][0](role, port, suite, ends[role][1], certificates / "ca.pem")

        with rig.serving(command("server", port), port, log) as server, route(port, side) as entry:
            client = subprocess.run(
                command("client", entry),
                input=SENT,
                capture_output=True,
                text=True,
                timeout=rig.PATIENCE,
            )
            # It has yet to log the end, unless the client never came.
            with suppress(subprocess.TimeoutExpired):
                server.wait(5)
        print(log.read_text()[-3000:], client.stderr[-3000:], sep="\n--- client\n")
        return client.stdout, log.read_text() if side == "server" else client.stderr

    return run


def work_of(suite, side):
    """All the SM work of a handshake with both certificates."""
    work = {"Sm3", "Sm2Sign", "Sm2Verify", "Sm4" + re.search("GCM|CCM|CBC", suite)[0].title()}
    if suite.startswith("TLS_"):
        return work | {"Sm2Generate", "Sm2Ecdh"}
    if suite.startswith("ECDHE"):
        return work | {"Sm2Generate", "Sm2Exchange"}
    return work | {"Sm2Decrypt" if side == "server" else "Sm2Encrypt"}


PAIRINGS = [
    *[(host, "openssl4", suite) for host in ("openssl4", "tongsuo") for suite in (GCM, CCM)],
    ("openssl4", "tongsuo", GCM),
    ("openssl4", "bouncy-castle", GCM),
    ("openssl4", "bouncy-castle", CCM),
    ("tongsuo", "bouncy-castle", GCM),
    *[("tongsuo", "tongsuo", suite) for suite in TLCP],
    # The only suite that gmsm 1.4.1 implements.
    ("tongsuo", "gmsm", "ECC-SM2-SM4-CBC-SM3"),
]
SUITES = [("openssl4", GCM), ("openssl4", CCM), *[("tongsuo", suite) for suite in [GCM, *TLCP]]]


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(("name", "peer", "suite"), PAIRINGS)
def test_data_crosses(talk, config, name, peer, suite, side):
    received, log = talk(side, openssl(rig.Host(name, config)), stock(peer), suite)
    assert received == EXPECTED
    assert rig.work_in(log) >= work_of(suite, side)


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(("name", "suite"), SUITES)
def test_a_wrong_certificate_is_refused(talk, config, impostors, name, suite, side):
    received, log = talk(side, openssl(rig.Host(name, config)), stock(name), suite, impostors)
    assert received == ""
    assert "certificate verify failed" in log


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(("name", "suite"), SUITES)
def test_an_altered_record_is_refused(talk, config, name, suite, side):
    received, log = talk(side, openssl(rig.Host(name, config)), stock(name), suite, route=altering)
    assert EXPECTED.startswith(received) and received != EXPECTED
    assert "bad record mac" in log


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("name", ["openssl4", "tongsuo"])
@pytest.mark.parametrize("group", ["curveSM2MLKEM768", "SecP256r1MLKEM768", "P-256", "P-384"])
def test_other_groups_still_work(talk, config, name, group, side):
    """They hold a key that the provider either makes or passes on to the host."""
    ends = [openssl(host, "-groups", group) for host in (rig.Host(name, config), rig.Host(name))]
    received, log = talk(side, *ends, GCM)
    assert received == EXPECTED
    assert ("Sm2Ecdh" in rig.work_in(log)) == ("SM2" in group)


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("suite", [GCM, CCM])
def test_jsse_over_our_jca_provider(talk, suite, side):
    received, log = talk(side, java("jadeseal"), stock("openssl4"), suite)
    assert received == EXPECTED
    served = set(re.findall(r"Provider: (\w+)\.\S+ .*algorithm from: Jadeseal", log))
    assert served >= {
        "Signature",
        "KeyPairGenerator",
        "KeyAgreement",
        "Cipher",
        "Mac",
        "MessageDigest",
    }


@pytest.mark.parametrize("side", SIDES)
def test_jsse_refuses_a_wrong_certificate(talk, impostors, side):
    received, log = talk(side, java("jadeseal"), stock("openssl4"), GCM, impostors)
    assert received == ""
    assert "certificate_unknown" in log
