"""Usage: python -m packages.assemble [PLATFORM...]. Fills build/dist with what is compiled."""

import hashlib
import sys

from packages import archives, crates, dependencies, java, licences, npm, sbom, wheels, workspace
from packages.platforms import Platform, chosen
from packages.workspace import DIST


def write_checksums() -> None:
    files = sorted(DIST.iterdir())
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files]
    (DIST / "SHA256SUMS").write_text("".join(lines))


def assemble(platforms: list[Platform]) -> None:
    workspace.empty_folder(DIST)
    wheels.write_source()
    for platform in platforms:
        if platform.system != "android":
            archives.write(platform)
            wheels.write(platform)
    java.write(platforms)
    npm.write()
    crates.write()
    everything = dependencies.webassembly(besides=dependencies.native(platforms))
    licences.write(DIST, everything)
    sbom.write(everything)
    write_checksums()


if __name__ == "__main__":
    assemble(chosen(sys.argv[1:]))
