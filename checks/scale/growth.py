"""Runs each command on an input and on one ten times as large, and compares time and memory."""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

MIB = 1 << 20
# Linear work gives 10, and the rest allows for caches and a busy machine.
MOST_TIME_GROWTH = 20
SLACK_MIB = 8
GCM = "--mode gcm --key-file sm4-key --iv 000102030405060708090a0b"

# The input, the command, and how many copies of its input the job may hold. Each input is made by
# MAKERS or by an earlier command.
STEPS = (
    ("plain", "hash", 0),
    ("plain", "sign --key key -o signature", 0),
    ("plain", "verify --key key --sig signature", 0),
    ("plain", f"sm4 encrypt {GCM} -o gcm", 0),
    ("gcm", f"sm4 decrypt {GCM} -o opened", 0),
    ("plain", "seal --key key -o sealed", 0),
    ("sealed", "unseal --key key -o opened", 0),
    ("plain", "encrypt --key key -o encrypted", 3),
    ("encrypted", "decrypt --key key", 3),
    ("plain", "pkcs7 sign --key key --cert cert -o signed", 6),
    ("signed", "pkcs7 verify --signature-only", 6),
    ("records", "sign-batch --key key -o signed-records", 0),
    ("signed-records", "verify-batch", 0),
    ("bundle", "inspect", 12),
)
MAKERS: dict[str, Callable[[int], bytes]] = {
    "plain": lambda scale: os.urandom(MIB) * 20 * scale,
    "records": lambda scale: b'{"message":"pay 100"}\n' * 20_000 * scale,
    "bundle": lambda scale: Path("cert").read_bytes() * 400 * scale,
}


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cost(program: Path, line: str) -> tuple[float, float]:
    """CPU seconds and peak MiB. A child's own count of memory would include this process's."""
    command = ["/usr/bin/time", "--format=%M", str(program), *line.split()]
    before = cpu_seconds()
    run = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    if run.returncode:
        sys.exit(f"{line}: {run.stderr}")
    return cpu_seconds() - before, int(run.stderr.split()[-1]) / 1024


def costs(program: Path, scale: int) -> list[tuple[float, float]]:
    for name, make in MAKERS.items():
        Path(name).write_bytes(make(scale))
    return [min(cost(program, f"{line} {name}") for _ in range(2)) for name, line, _ in STEPS]


def main(program: Path) -> bool:
    cost(program, "keygen -o key")
    cost(program, "cert issue --key key --subject CN=Test --profile sign -o cert")
    Path("sm4-key").write_bytes(os.urandom(16).hex().encode())
    small, large, sound = costs(program, 1), costs(program, 10), True
    print("| Command | Larger input, MiB | Time grew | Peak MiB |\n|---|--:|--:|--:|")
    for (name, line, copies), (time, peak), (later_time, later_peak) in zip(
        STEPS, small, large, strict=True
    ):
        size, growth = Path(name).stat().st_size / MIB, later_time / time
        fits = growth < MOST_TIME_GROWTH and later_peak < peak + copies * size + SLACK_MIB
        sound &= fits
        peaks = f"{peak:.0f}, then {later_peak:.0f}{'' if fits else '; TOO COSTLY'}"
        print(f"| {line.split(' -')[0]} | {size:.0f} | {growth:.1f}x | {peaks} |")
    return sound


if __name__ == "__main__":
    binary = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        sys.exit(0 if main(binary) else 1)
