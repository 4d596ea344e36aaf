"""The interoperability cases of ../shared, on the Arm and Windows command lines."""

import shlex
import sys

import pytest

from packages.tests.hosts import HOSTS, each
from packages.workspace import ROOT

INTEROP = ROOT.parent / "shared/interop"


@pytest.mark.skipif(not INTEROP.exists(), reason="the cases of ../shared are absent")
@pytest.mark.parametrize("cases", ["cases", "formats", "paths", "pkits"])
@pytest.mark.parametrize(**each(host for host in HOSTS if host.name in ("qemu-debian", "wine")))
def test_shared_cases(host, cases, prefix, tmp_path):
    command = [*host.runner, prefix(host.platform) / "bin" / host.platform.program]
    program = tmp_path / "jadeseal"
    program.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
    program.chmod(0o755)
    check = [sys.executable, INTEROP / "check.py", program, "--cases", INTEROP / f"{cases}.json"]
    host.run(*check, stdout=None)
