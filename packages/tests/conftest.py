import shutil
import subprocess
import sys
from functools import cache

import pytest

from packages.tests.exchange import Exchange
from packages.tests.hosts import HOSTS, NATIVE, PROGRAMS
from packages.workspace import DIST, VERSION, ZIG

JAR = DIST / f"jadeseal-{VERSION}.jar"


@pytest.fixture(scope="session", autouse=True)
def wine_server():
    """Keeps Wine up, which would otherwise start again for each command."""
    wine = next((host for host in HOSTS if host.name == "wine"), None)
    if wine is None:
        yield
        return
    quiet = {"env": wine.environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--wait"], **quiet)
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    # Its services keep the streams of the first command, so those must not be pipes.
    subprocess.run(["wine", "wineboot"], check=True, **quiet)
    yield
    subprocess.run(["wineserver", "--kill"], **quiet)


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """Unpacks a platform's archive."""

    @cache
    def unpack(platform):
        name, folder = f"jadeseal-{VERSION}-{platform.name}", tmp_path_factory.mktemp("prefix")
        ending = "zip" if platform.system == "windows" else "tar.gz"
        shutil.unpack_archive(DIST / f"{name}.{ending}", folder)
        return folder / name

    return unpack


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Installs whichever wheel pip picks for a platform."""

    @cache
    def install(platform):
        folder = tmp_path_factory.mktemp("site")
        options = ["--no-index", "--only-binary=:all:", "--no-compile", "--find-links", DIST]
        if platform != NATIVE.platform:
            options += ["--platform", platform.wheel_tags[0], "--python-version=3.9"]
        NATIVE.run(sys.executable, "-m", "pip", "install", *options, "--target", folder, "jadeseal")
        return folder

    return install


@pytest.fixture(scope="session")
def class_path(tmp_path_factory):
    """Compiles Exchange.java beside a copy of the jar, and gives a platform's path to both."""
    folder = tmp_path_factory.mktemp("java")
    jar = shutil.copy(JAR, folder)
    javac = [shutil.which("javac"), "--release", "8", "-cp", jar, "-d", folder]
    NATIVE.run(*javac, PROGRAMS / "Exchange.java")
    return lambda platform: f"{jar}{';' if platform.system == 'windows' else ':'}{folder}"


@pytest.fixture
def cli(prefix, tmp_path):
    """Runs a host's command line in the test's folder."""

    def run(host, *arguments, **options):
        program = prefix(host.platform) / "bin" / host.platform.program
        return host.run(*host.runner, program, *arguments, cwd=tmp_path, **options)

    return run


@pytest.fixture
def cross_compile(tmp_path):
    def compile_for(platform, source, *options):
        target = platform.triple.replace("-unknown", "").replace("-pc", "")
        target += f".{platform.oldest}" if target.endswith("linux-gnu") else ""
        program = tmp_path / ("program.exe" if platform.system == "windows" else "program")
        flags = ["-target", target, "-dynamic", "-O1", "-s", "-Wall", "-Werror", "-o", program]
        NATIVE.run(*ZIG, "cc", *flags, PROGRAMS / source, *options)
        return program

    return compile_for


@pytest.fixture
def exchange(tmp_path, cli):
    return Exchange(tmp_path, cli)
