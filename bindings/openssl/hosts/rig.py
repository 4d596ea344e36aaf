"""Runs the hosts' programs, with the provider or without, for the tests and the benchmark."""

import os
import re
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
HOSTS = ROOT / "build/hosts"
BUILD = ROOT / "build/openssl"
MODULE = ROOT / os.environ.get("MODULE", "build/openssl/jadeseal.so")
NGINX = HOSTS / "nginx/usr/sbin/nginx"
PATIENCE = 240

Command = Sequence[str | Path]


def configuration(folder: Path, trace: bool = True) -> Path:
    """The shipped openssl.cnf, pointed at the module under test."""
    shipped = (ROOT / "bindings/openssl/jadeseal.cnf").read_text()
    lines = f"module = {MODULE}\ntrace = {int(trace)}"
    path = folder / f"openssl-{int(trace)}.cnf"
    path.write_text(re.sub("(?m)^module = .*", lambda _: lines, shipped))
    return path


def work_in(log: str) -> set[str]:
    """What the provider says that it ran."""
    return set(re.findall(r"(?m)^jadeseal ran (\w+)$", log))


@dataclass(frozen=True)
class Host:
    """A build of OpenSSL, and the openssl.cnf that it reads."""

    name: str
    config: Path = Path(os.devnull)

    def run(self, *command: str | Path) -> list[str | Path]:
        libraries = "" if self.name == "system" else HOSTS / self.name / "lib"
        return ["env", f"OPENSSL_CONF={self.config}", f"LD_LIBRARY_PATH={libraries}", *command]

    @property
    def program(self) -> Path:
        return Path("/usr" if self.name == "system" else HOSTS / self.name) / "bin/openssl"

    def openssl(self, *arguments: str | Path) -> list[str | Path]:
        return self.run(self.program, *arguments)


def make_certificates(folder: Path) -> Path:
    script, program = ROOT / "examples/tls/certificates.sh", ROOT / "target/debug/jadeseal"
    subprocess.run([script, program, folder], check=True)
    return folder


def suite_options(suite: str, side: str, folder: Path) -> list[str | Path]:
    """The options of s_server or s_client for a suite, with that side's certificates."""
    own = folder / side
    if suite.startswith("TLS_"):
        files = ["-cert", f"{own}.pem", "-key", f"{own}.key"]
        return ["-tls1_3", "-ciphersuites", suite, "-groups", "curveSM2", *files]
    options: list[str | Path] = ["-enable_ntls", "-ntls", "-cipher", suite]
    for use in ("sign", "enc"):
        options += [f"-{use}_cert", f"{own}-{use}.pem", f"-{use}_key", f"{own}-{use}.key"]
    return options


def nginx(folder: Path, port: int, workers: int, additions: str = "") -> list[str | Path]:
    """The example's nginx, with more lines in its server block."""
    text = (ROOT / "examples/tls/nginx.conf").read_text().replace(":8443 ", f":{port} ")
    text = text.replace("worker_processes 2", f"worker_processes {workers}")
    (folder / "nginx.conf").write_text(text.replace("location /", f"{additions}\nlocation /"))
    return [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def is_listening(port: int) -> bool:
    """Asks the kernel, since a trial connection would use up a server that takes only one."""
    tables = [Path("/proc/net", name) for name in ("tcp", "tcp6")]
    text = "".join(table.read_text() for table in tables if table.exists())
    return re.search(rf"0100007F:{port:04X} 0+:0000 0A", text) is not None


@contextmanager
def serving(command: Command, port: int, log: Path) -> Iterator[subprocess.Popen[bytes]]:
    """Runs a server in the log's folder, from when it listens until the block ends."""
    with log.open("wb") as output:
        server = subprocess.Popen(
            command, cwd=log.parent, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not is_listening(port):
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"the server did not start:\n{log.read_text()}")
            time.sleep(0.02)
        yield server
    finally:
        server.terminate()
        server.wait(PATIENCE)


def children(process: int) -> list[int]:
    listing = subprocess.run(["pgrep", "-P", str(process)], capture_output=True, check=False)
    return [int(child) for child in listing.stdout.split()]


def load(client: Host, folder: Path, port: int, count: int, suite: str, path: str = "/") -> int:
    """Makes that many connections, and gives the bytes received."""
    command = client.run(BUILD / f"load-{client.name}", str(port), str(count), suite, path)
    limit = PATIENCE + count / 5
    return int(subprocess.check_output(command, cwd=folder, timeout=limit))
