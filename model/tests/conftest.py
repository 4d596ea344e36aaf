import json
from pathlib import Path

import pytest

STANDARDS = Path(__file__).resolve().parents[3] / "shared/public/standards.json"


@pytest.fixture(scope="session")
def standards():
    if not STANDARDS.exists():
        pytest.skip("the standards' examples in ../shared are absent")
    return json.loads(STANDARDS.read_text(encoding="utf-8"))
