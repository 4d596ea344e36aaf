"""The commands of docs/install.md, in order, in a copy of the release and with a new home."""

import re
import shutil
import venv

from packages.tests.hosts import NATIVE
from packages.workspace import DIST, ROOT, VERSION


def test_the_install_commands(tmp_path):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/install.md").read_text(), re.DOTALL)
    folder = shutil.copytree(DIST, tmp_path / "release")
    venv.create(tmp_path / "venv", with_pip=True)
    settings = {
        "HOME": str(tmp_path),
        "PATH": f"{tmp_path}/venv/bin:{NATIVE.environment['PATH']}",
        "MAVEN_OPTS": f"-Dmaven.repo.local={tmp_path}/maven",
        "npm_config_offline": "true",
    }
    script = "".join(blocks)
    printed = NATIVE.run(
        "bash", "-euo", "pipefail", "-c", script, cwd=folder, extra=settings
    ).stdout
    assert f"jadeseal {VERSION}".encode() in printed and b"PUBLIC KEY" in printed
    assert (tmp_path / f"maven/org/jadeseal/jadeseal/{VERSION}/jadeseal-{VERSION}.jar").exists()
