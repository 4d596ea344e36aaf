"""The example, and servers that run for long or under Valgrind."""

import os
import re
import shutil
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from bindings.openssl.hosts import rig

GCM = "TLS_SM4_GCM_SM3"
VALGRIND = ["valgrind", "--quiet", "--leak-check=full", "--error-exitcode=9"]


@pytest.fixture
def folder(certificates, tmp_path):
    return shutil.copytree(certificates, tmp_path / "served")


def test_the_example(tmp_path):
    ports = [f"NGINX_PORT={rig.free_port()}", f"TLCP_PORT={rig.free_port()}"]
    programs = [rig.ROOT / "target/debug/jadeseal", rig.MODULE, rig.HOSTS / "tongsuo", rig.NGINX]
    command = ["env", *ports, rig.ROOT / "examples/tls/run.sh", *programs, tmp_path]
    output = subprocess.check_output(command, text=True, timeout=rig.PATIENCE)
    shown = re.search(r"(?s)```text\n(Hello.*?)```", (rig.ROOT / "docs/tls.md").read_text())[1]
    assert output.startswith(shown)


def private_memory(process):
    """In KiB, from the page tables: the kernel's running count can be tens of pages out."""
    return int(
        re.search(r"Anonymous:\s+(\d+)", Path(f"/proc/{process}/smaps_rollup").read_text())[1]
    )


def test_forked_workers_keep_their_memory_level(folder):
    count, port = int(os.environ.get("HANDSHAKES", "5000")), rig.free_port()
    host = rig.Host("tongsuo", rig.configuration(folder, trace=False))
    logging = "access_log served.log short;"
    command = rig.nginx(folder, port, 4, logging)
    conf = folder / "nginx.conf"
    conf.write_text(
        conf.read_text().replace("http {", "http { log_format short '$pid $ssl_session_reused';")
    )

    def shake_hands(total):
        shares = [len(range(client, total, 8)) for client in range(8)]
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda share: rig.load(host, folder, port, share, GCM), shares))

    with rig.serving(host.run(*command), port, folder / "log") as master:
        shake_hands(800)
        before = {worker: private_memory(worker) for worker in rig.children(master.pid)}
        assert all(rig.MODULE.name in Path(f"/proc/{worker}/maps").read_text() for worker in before)
        shake_hands(count)
        after = {worker: private_memory(worker) for worker in rig.children(master.pid)}

    served = Counter((folder / "served.log").read_text().splitlines())
    print(f"{count} handshakes: KiB before {before}, after {after}, served {dict(served)}")
    # A dot is a session that was not resumed.
    assert set(served) == {f"{worker} ." for worker in before} and len(served) == 4
    assert served.total() == 800 + count
    # Connections that happen to meet in one worker add a little. The smallest leak, 32 bytes a
    # handshake, would pass this after 33,000.
    assert sum(after.values()) - sum(before.values()) <= 1024


@pytest.mark.parametrize(
    ("name", "suites"),
    [
        ("openssl4", [GCM, "TLS_SM4_CCM_SM3"]),
        ("tongsuo", [GCM]),
        ("tongsuo", ["ECC-SM2-SM4-CBC-SM3", "ECDHE-SM2-SM4-GCM-SM3"]),
    ],
)
def test_a_server_is_clean_under_valgrind(folder, config, name, suites):
    host, port, log = rig.Host(name, config), rig.free_port(), folder / "log"
    options = [*rig.suite_options(":".join(suites), "server", folder), "-verifyCAfile", "ca.pem"]
    start = ["s_server", "-accept", f"127.0.0.1:{port}", "-WWW", "-naccept", str(2 * len(suites))]
    with rig.serving(host.run(*VALGRIND, host.program, *start, *options), port, log) as server:
        for suite in suites:
            rig.load(host, folder, port, 2, suite, "/ca.pem")
        assert server.wait(rig.PATIENCE) == 0, log.read_text()
    assert "Sm2Sign" in rig.work_in(log.read_text())


@pytest.mark.parametrize(("argument", "status"), [("clean", 0), ("leak", 9)])
def test_opening_a_cbc_record_does_not_branch_on_its_padding(argument, status):
    command = [*VALGRIND, rig.BUILD / "taint", rig.MODULE, argument]
    assert subprocess.run(command, timeout=rig.PATIENCE).returncode == status
