"""What several test files share."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
PUBLISHED = ROOT.parent / "shared/public"
needs_published = pytest.mark.skipif(not PUBLISHED.exists(), reason="../shared/public is absent")


def openssl(*arguments, data=b""):
    return subprocess.check_output(["openssl", *arguments], input=data)
