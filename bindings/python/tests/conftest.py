"""Gives tests the Python blocks of the manual: `example`, or `spark_example` if it needs Spark."""

import re
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
BLOCK = re.compile(r"^ *```python\n(.*?)^ *```", re.DOTALL | re.MULTILINE)


def examples(*, spark):
    pages = (ROOT / f"docs/{name}.md" for name in ("python", "sm9", "zuc", "ff1", "split-keys"))
    for page in [*pages, *sorted(ROOT.glob("README*.md"))]:
        text = page.read_text(encoding="utf-8")
        for block in BLOCK.finditer(text):
            if spark == bool(re.search(r"^ *(from|import) .*spark", block[1], re.MULTILINE)):
                above = text.count("\n", 0, block.start(1))
                # The blank lines make a traceback point into the page.
                code = compile("\n" * above + textwrap.dedent(block[1]), page, "exec")
                yield pytest.param(code, id=f"{page.name}:{above}")


def pytest_generate_tests(metafunc):
    for name in {"example", "spark_example"}.intersection(metafunc.fixturenames):
        found = list(examples(spark=name == "spark_example"))
        assert found
        metafunc.parametrize(name, found)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working directory."""
    monkeypatch.chdir(tmp_path)
    return tmp_path
