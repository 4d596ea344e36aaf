"""Each host with the provider and without, in one run. Every figure is by CPU time."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from bindings.openssl.hosts import rig

GCM = "TLS_SM4_GCM_SM3"
HANDSHAKES = 300
MEGABYTES = 64
ROUNDS = 3

Figures = dict[str, float]


def speed(host: rig.Host, *arguments: str) -> list[float]:
    """The rates that `openssl speed` reports as it goes: operations, then seconds."""
    command = host.openssl("speed", "-mr", "-seconds", "1", *arguments)
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return [int(n) / float(s) for n, s in re.findall(r"(?m)^\+R\d*:(\d+):.*:([\d.]+)$", log)]


def primitives(host: rig.Host) -> Figures:
    sign, verify = speed(host, "sm2")[:2]
    figures = {"SM2 sign, a second": sign, "SM2 verify, a second": verify}
    # OpenSSL 3.0 has no SM4-GCM of its own.
    if host.name != "system":
        (messages,) = speed(host, "-bytes", "16384", "-evp", "SM4-GCM")
        figures["SM4-GCM at 16 KiB, MB/s"] = messages * 16384 / 1e6
    return figures


def cpu_seconds(server: int) -> float:
    files = [Path(f"/proc/{process}/schedstat") for process in (server, *rig.children(server))]
    return sum(int(file.read_text().split()[0]) for file in files) / 1e9


def server(folder: Path, client: rig.Host, program: str, suite: str, host: rig.Host) -> Figures:
    port = rig.free_port()
    if program == "nginx":
        command = host.run(*rig.nginx(folder, port, 1, "location /files { root .; }"))
    else:
        options = [*rig.suite_options(suite, "server", folder), "-verifyCAfile", "ca.pem"]
        command = host.openssl(
            "s_server", "-accept", f"127.0.0.1:{port}", "-WWW", "-quiet", *options
        )

    with rig.serving(command, port, folder / "log") as process:

        def cost(count: int, file: str) -> float:
            start = cpu_seconds(process.pid)
            rig.load(client, folder, port, count, suite, f"/files/{file}")
            return cpu_seconds(process.pid) - start

        def least(count: int, file: str) -> float:
            return min(cost(count, file) for _ in range(ROUNDS))

        figures = {
            f"{program}, {suite}: handshakes a second": HANDSHAKES / least(HANDSHAKES, "small")
        }
        if suite == GCM:
            figures[f"{program}, {suite}: MB/s sent"] = MEGABYTES / least(1, "large")
    return figures


def measurements(folder: Path, ours: rig.Host) -> Iterator[Callable[[rig.Host], Figures]]:
    """The client always has the provider, so that it keeps up."""
    yield primitives
    if ours.name == "openssl4":
        yield partial(server, folder, ours, "s_server", GCM)
    if ours.name == "tongsuo":
        yield partial(server, folder, ours, "nginx", GCM)
        for suite in ("ECC-SM2-SM4-GCM-SM3", "ECDHE-SM2-SM4-GCM-SM3"):
            yield partial(server, folder, ours, "s_server", suite)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = rig.make_certificates(Path(name))
        # Under root, nginx's workers are another user.
        folder.chmod(0o755)
        (folder / "files").mkdir()
        (folder / "files/small").write_text("hello\n")
        (folder / "files/large").write_bytes(bytes(MEGABYTES * 10**6))
        config = rig.configuration(folder, trace=False)

        print("| Host | Work | Alone | With Jadeseal | Gain |\n|---|---|--:|--:|--:|")
        for host in sys.argv[1:] or ["system", "openssl4", "tongsuo"]:
            stock, ours = rig.Host(host), rig.Host(host, config)
            version = " ".join(
                subprocess.check_output(stock.openssl("version"), text=True)
                .replace("Tongsuo: ", "")
                .split()[:2]
            )
            for measure in measurements(folder, ours):
                alone, helped = measure(stock), measure(ours)
                for work, slow in alone.items():
                    fast = helped[work]
                    print(
                        f"| {version} | {work} | {slow:,.0f} | {fast:,.0f} | {fast / slow:.1f}x |",
                        flush=True,
                    )


if __name__ == "__main__":
    main()
