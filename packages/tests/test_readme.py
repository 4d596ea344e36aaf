"""Each README's first calls, followed as a reader would: a language at a time, in a new folder."""

import os
import re

import pytest

from packages.tests.hosts import NATIVE
from packages.workspace import DIST, ROOT, WORK

LANGUAGES = ["cli", "java", "python", "javascript", "c", "rust"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("readme", ["README.md", "README.zh.md"])
def test_a_first_call(readme, language, tmp_path):
    parts = re.split(r"\n(?=\*\*\[|## )", (ROOT / readme).read_text(encoding="utf-8"))
    (part,) = (part for part in parts if re.match(rf"\*\*\[.*\(docs/{language}\.md\)", part))
    script = ""
    for kind, code in re.findall(r"```(\w+)\n(.*?)```", part, re.DOTALL):
        if kind == "sh":
            script += code
        else:
            (tmp_path / re.search("`(.+?)`", part)[1]).write_text(code, encoding="utf-8")
    settings = {"DIST": str(DIST), "npm_config_offline": "true"}
    if language == "rust":
        settings |= {"PATH": os.environ["PATH"], "CARGO_TARGET_DIR": str(WORK / "readme")}
    done = NATIVE.run("bash", "-euo", "pipefail", "-c", script, cwd=tmp_path, extra=settings)
    assert done.stdout.splitlines()[-1] == b"OK"
