"""Where packages are run: on this machine and, from x86-64 Linux, on stand-ins for others."""

import os
import platform as this_machine
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from packages.platforms import PLATFORMS, Platform
from packages.workspace import WORK

# hosts.mk fills it.
FOLDER = WORK / "hosts"
WITHOUT_RUST = os.pathsep.join(
    folder
    for folder in os.environ["PATH"].split(os.pathsep)
    if not (shutil.which("cargo", path=folder) or shutil.which("rustc", path=folder))
)


@dataclass(frozen=True)
class Host:
    name: str
    platform: Platform
    # What starts a program there.
    runner: tuple = ()
    settings: dict = field(default_factory=dict, hash=False)
    # Whole commands, where the host has them.
    python: tuple = ()
    java: tuple = ()
    # What an emulated CPU must be found to have.
    backend: str = ""

    @property
    def environment(self):
        return {**os.environ, "PATH": WITHOUT_RUST, **self.settings}

    def run(self, *command, status=0, extra=None, **options):
        """Runs a whole command. With no terminal, nothing waits for a password."""
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(
            command,
            env={**self.environment, **(extra or {})},
            stderr=subprocess.PIPE,
            timeout=600,
            start_new_session=True,
            **options,
        )
        assert done.returncode == status, done.stderr.decode(errors="replace")
        return done


def _native():
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    cpu = this_machine.machine().lower().replace("amd64", "x86_64").replace("arm64", "aarch64")
    is_musl = system == "linux" and this_machine.libc_ver()[0] != "glibc"
    platform = PLATFORMS[f"{system}-{cpu}" + ("-musl" if is_musl else "")]
    java = shutil.which("java") or "java"
    return Host("native", platform, python=(sys.executable,), java=(java,))


def _stand_ins():
    old_x86, old_arm = (FOLDER / f"glibc/{cpu}-conda-linux-gnu/sysroot" for cpu in CPUS)
    debian = FOLDER / "debian-arm64"
    # The Cortex-A72 is the core of a Kunpeng 916, and `max` has the SM3 and SM4 instructions.
    a72, newest = (("qemu-aarch64", "-cpu", cpu, "-L") for cpu in ("cortex-a72", "max,pauth=off"))
    yield Host(
        "glibc-2.17",
        PLATFORMS["linux-x86_64"],
        (old_x86 / "lib64/ld-2.17.so",),
        {"LD_LIBRARY_PATH": str(old_x86 / "lib64")},
        python=(FOLDER / "old-x86_64/bin/python-on-2.17",),
        java=(FOLDER / "old-x86_64/bin/java-on-2.17",),
    )
    yield Host("musl", PLATFORMS["linux-x86_64-musl"])
    yield Host(
        "qemu-glibc-2.17",
        PLATFORMS["linux-aarch64"],
        (*a72, old_arm),
        python=(*a72, old_arm, FOLDER / "python-aarch64/bin/python"),
        backend="neon-aes",
    )
    yield Host(
        "qemu-debian",
        PLATFORMS["linux-aarch64"],
        (*newest, debian),
        java=(*newest, debian, debian / "usr/lib/jvm/java-17-openjdk-arm64/bin/java", "-Xint"),
        backend="neon-sm",
    )
    yield Host("qemu-musl", PLATFORMS["linux-aarch64-musl"], (*newest, debian), backend="neon-sm")
    yield Host(
        "wine",
        PLATFORMS["windows-x86_64"],
        ("wine",),
        {"WINEPREFIX": str(FOLDER / "wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"},
        python=("wine", FOLDER / "windows/python.exe"),
        java=("wine", FOLDER / "windows/Library/lib/jvm/bin/java.exe"),
    )


CPUS = ("x86_64", "aarch64")
NATIVE = _native()
# `make test-dist` sets it, to some platforms' names or to none for all.
_TARGETS = os.environ.get("JADESEAL_TARGETS")
BUILT = [PLATFORMS[name] for name in (_TARGETS or "").split() or PLATFORMS]
HOSTS = [NATIVE, *(one for one in _stand_ins() if _TARGETS is not None and one.platform in BUILT)]


def each(hosts):
    """Arguments for `parametrize` that give a test its `host`."""
    hosts = list(hosts)
    return {"argnames": "host", "argvalues": hosts, "ids": [host.name for host in hosts]}


PROGRAMS = Path(__file__).with_name("programs")
