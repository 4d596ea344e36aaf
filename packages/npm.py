"""The npm tarball, from what `make js` built."""

import json
import shutil
import subprocess

from packages import dependencies, licences, workspace
from packages.workspace import DIST, ROOT


def write() -> None:
    """A copy without scripts is packed, since some versions of npm always run `prepare`."""
    tree = workspace.empty_folder(workspace.WORK / "stage/npm")
    manifest = json.loads((ROOT / "package.json").read_text())
    del manifest["scripts"], manifest["devDependencies"]
    (tree / "package.json").write_text(json.dumps(manifest, indent=2) + "\n")
    for pattern in [*manifest["files"], "README.md"]:
        for found in ROOT.glob(pattern):
            copy = shutil.copytree if found.is_dir() else workspace.place
            copy(found, tree / found.relative_to(ROOT))
    licences.write(tree, dependencies.webassembly(), is_native=False)
    subprocess.run(["npm", "pack", "--silent", "--pack-destination", DIST], cwd=tree, check=True)
