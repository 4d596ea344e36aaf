"""The boot loader example, built by CMake, with updates signed by the command line."""

import os
import subprocess
from pathlib import Path
from random import Random

import pytest

from tiny.measure.builds import TINY, tool
from tiny.tests.runner import FIRMWARE, emulator

JADESEAL = Path(os.environ.get("JADESEAL", TINY.parent / "target/debug/jadeseal")).resolve()
SLOT, ROOM = 0x20000, 128 * 1024 - 68
ACCEPTED = 0, "update accepted\n"
FORGED = 1, "refused: the signature does not hold\n"
NO_UPDATE = 1, "refused: no update, or one too long for the slot\n"


@pytest.fixture(scope="module")
def vendor(tmp_path_factory):
    """A folder with two keys, and a boot loader that trusts vendor.pem."""
    folder = tmp_path_factory.mktemp("vendor")
    for name in "vendor.pem", "stranger.pem":
        tool(JADESEAL, "keygen", "-o", folder / name)
    key = tool(JADESEAL, "pubkey", folder / "vendor.pem", "--format", "hex").strip()
    tool("cmake", "-S", FIRMWARE, "-B", folder, f"-DVENDOR_KEY={key}")
    tool("cmake", "--build", folder)
    return folder


def signed(folder, length, key="vendor.pem"):
    (folder / "image.bin").write_bytes(Random(length).randbytes(length))
    path = {"PATH": f"{JADESEAL.parent}:{os.environ['PATH']}"}
    command = FIRMWARE / "sign-update", key, "image.bin"
    return subprocess.check_output(command, cwd=folder, env=os.environ | path)


def boot(folder, update):
    (folder / "update.bin").write_bytes(update)
    loader = f"loader,file=update.bin,addr={SLOT},force-raw=on"
    command = *emulator("m0"), "boot.elf", "-device", loader
    result = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, timeout=300)
    return result.returncode, result.stdout


@pytest.mark.parametrize("length", (1, 2560, ROOM))
def test_accepts_a_signed_update(vendor, length):
    assert boot(vendor, signed(vendor, length)) == ACCEPTED


@pytest.mark.parametrize("position", (0, 63, 64, 68, -1))
def test_refuses_a_changed_update(vendor, position):
    update = bytearray(signed(vendor, 5000))
    update[position] ^= 1
    assert boot(vendor, update) == FORGED


def test_refuses_another_signer(vendor):
    assert boot(vendor, signed(vendor, 5000, "stranger.pem")) == FORGED


def test_refuses_erased_flash_and_overlong_updates(vendor):
    assert boot(vendor, b"\xff" * 1024) == NO_UPDATE
    assert boot(vendor, signed(vendor, ROOM + 1)[:-1]) == NO_UPDATE
