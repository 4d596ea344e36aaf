"""Project Wycheproof's P-256 cases, as far as they fit calls that take fixed sizes."""

import hashlib
import json
import subprocess
from functools import cache
from pathlib import Path

import pytest

from model.curves import P256
from model.tiny_calls import Call, Status, output, public, secret
from tiny.measure.builds import FAST, TINY, Build
from tiny.tests import runner

unhex = bytes.fromhex


@cache
def folder():
    """The data of the crate that the Rust tests use."""
    command = "cargo", "metadata", "--locked", "--format-version=1"
    packages = json.loads(subprocess.check_output(command, cwd=TINY.parent))["packages"]
    (manifest,) = (each["manifest_path"] for each in packages if each["name"] == "wycheproof")
    return Path(manifest).with_name("src") / "data"


def cases(name):
    for group in json.loads((folder() / f"{name}_test.json").read_bytes())["testGroups"]:
        for test in group["tests"]:
            yield group, test


def verifications():
    for hash_name in ("sha256", "sha512"):
        for group, test in cases(f"ecdsa_secp256r1_{hash_name}_p1363"):
            sig, key = unhex(test["sig"]), unhex(group["publicKey"]["uncompressed"])[1:]
            digest = hashlib.new(hash_name, unhex(test["msg"])).digest()
            status = Status.OK if test["result"] == "valid" else Status.SIGNATURE
            if len(sig) == 64:
                arguments = public(sig), public(key), public(digest), len(digest)
                yield Call("jst_verify", arguments, status)


def agreements():
    for _, test in cases("ecdh_secp256r1_ecpoint"):
        point, valid = unhex(test["public"]), test["result"] == "valid"
        key = secret(int(test["private"], 16).to_bytes(32))
        if len(point) == 65:
            shared = output(unhex(test["shared"]).ljust(32))
            call = Call("jst_ecdh", (shared, key, public(point[1:])))
            yield call if valid else call.failing(Status.PUBLIC_KEY)


@pytest.mark.parametrize(
    "build",
    (Build(P256, None), Build(P256, None, options=FAST), Build(P256, "m4", options=FAST)),
    ids=str,
)
def test_wycheproof(build):
    calls = [*verifications(), *agreements()]
    assert len(calls) > 800
    runner.check(build, calls)
