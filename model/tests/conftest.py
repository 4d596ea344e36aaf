import json
from pathlib import Path

import pytest

STANDARDS = Path(__file__).resolve().parents[2] / "vectors/published/standards.json"


@pytest.fixture(scope="session")
def standards():
    return json.loads(STANDARDS.read_text(encoding="utf-8"))
