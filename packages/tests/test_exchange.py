"""Each package, installed outside the checkout, signs, verifies, encrypts and seals."""

import json
import os
import shutil
import sys
from zipfile import ZipFile

import pytest

from packages.tests.hosts import HOSTS, NATIVE, PROGRAMS, each
from packages.workspace import DIST, VERSION

JAVA_OPTIONS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]


def test_no_rust_is_on_the_path():
    assert not any(
        shutil.which(tool, path=NATIVE.environment["PATH"]) for tool in ("cargo", "rustc")
    )


@pytest.mark.parametrize(**each(HOSTS))
def test_command_line(host, cli, exchange):
    def run(command, **options):
        return cli(host, *command.split(), "--key", "key.pem", **options)

    run("verify --sig given.sig message")
    run("verify --sig given.sig key.pem", status=1)
    run("decrypt given.enc -o decrypted")
    run("unseal given.sealed -o unsealed")
    run("sign message -o made.sig")
    run("encrypt --layout der message -o made.enc")
    run("seal message -o made.sealed")
    exchange.check()
    speed = json.loads(cli(host, "speed", "--json", "--seconds", "0.01", "sm3").stdout)
    assert host.backend in speed["backend"]


@pytest.mark.parametrize(**each(host for host in HOSTS if host.python))
def test_wheel(host, site, exchange):
    program = shutil.copy(PROGRAMS / "exchange.py", exchange.folder)
    exchange.run(host, *host.python, program, extra={"PYTHONPATH": str(site(host.platform))})


@pytest.mark.parametrize(**each(host for host in HOSTS if host.java))
def test_jar(host, class_path, exchange):
    exchange.run(host, *host.java, *JAVA_OPTIONS, "-cp", class_path(host.platform), "Exchange")


@pytest.mark.parametrize(**each(host for host in HOSTS if host.platform.is_musl and not host.java))
def test_jar_library_loads_where_there_is_no_jvm(host, cross_compile, tmp_path):
    with ZipFile(DIST / f"jadeseal-{VERSION}.jar") as jar:
        library = jar.extract(
            f"org/jadeseal/{host.platform.jar_folder}/libjadeseal_jni.so", tmp_path
        )
    loader = cross_compile(host.platform, "load.c")
    host.run(*host.runner, loader, library, "Java_org_jadeseal_Native_backend")


@pytest.mark.parametrize("kind", ["shared"] if sys.platform == "win32" else ["shared", "static"])
def test_c_library_through_cmake(kind, prefix, exchange):
    installed, build = prefix(NATIVE.platform), exchange.folder / "build"
    cmake = shutil.which("cmake")
    NATIVE.run(cmake, "-S", PROGRAMS, "-B", build, f"-DCMAKE_PREFIX_PATH={installed}")
    NATIVE.run(cmake, "--build", build, "--target", kind)
    exchange.run(NATIVE, build / kind, extra={"PATH": str(installed / "bin")})


@pytest.mark.parametrize(**each(HOSTS[1:]))
def test_shared_c_library(host, prefix, cross_compile, exchange):
    installed = prefix(host.platform)
    if host.platform.system == "windows":
        link = [installed / "lib/jadeseal.lib"]
        shutil.copy(installed / "bin/jadeseal.dll", exchange.folder)
    else:
        link = [installed / "lib/libjadeseal.so", f"-Wl,-rpath,{installed}/lib"]
    program = cross_compile(host.platform, "exchange.c", f"-I{installed}/include", *link)
    exchange.run(host, *host.runner, program)


@pytest.mark.parametrize(**each(host for host in HOSTS[1:] if host.platform.system == "linux"))
def test_static_c_library(host, prefix, cross_compile, exchange):
    installed = prefix(host.platform)
    link = [installed / "lib/libjadeseal.a", "-lunwind"]
    program = cross_compile(host.platform, "exchange.c", f"-I{installed}/include", *link)
    exchange.run(host, *host.runner, program)


@pytest.mark.skipif(sys.platform != "linux", reason="the provider is for Linux")
def test_openssl_provider(prefix):
    """With no other provider named, OpenSSL has no SM3 but this one."""
    modules = prefix(NATIVE.platform) / "lib/ossl-modules"
    command = ["openssl", "dgst", "-provider-path", modules, "-provider", "jadeseal", "-sm3"]
    # GB/T 32905's first example.
    assert b"66c7f0f462eeedd9d1f2d46bdc10e4e2" in NATIVE.run(*command, input=b"abc").stdout


def test_npm_tarball(exchange):
    (exchange.folder / "package.json").write_text("{}")
    tarball = DIST / f"jadeseal-{VERSION}.tgz"
    NATIVE.run(shutil.which("npm"), "install", "--offline", tarball, cwd=exchange.folder)
    program = shutil.copy(PROGRAMS / "exchange.mjs", exchange.folder)
    exchange.run(NATIVE, shutil.which("node"), program)


def test_source_distribution_builds(exchange):
    """The one test that has Rust. Nothing is optimised, which would take minutes."""
    site, source = exchange.folder / "site", DIST / f"jadeseal-{VERSION}.tar.gz"
    install = [sys.executable, "-m", "pip", "install", "--no-cache-dir", "--target", site, source]
    unoptimised = {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "0", "PATH": os.environ["PATH"]}
    NATIVE.run(*install, extra=unoptimised, cwd=exchange.folder)
    program = shutil.copy(PROGRAMS / "exchange.py", exchange.folder)
    exchange.run(NATIVE, sys.executable, program, extra={"PYTHONPATH": str(site)})


@pytest.mark.parametrize(**each(host for host in HOSTS if "2.17" in host.name))
def test_the_old_glibc_is_the_one_in_use(host):
    version = "import os; print(os.confstr('CS_GNU_LIBC_VERSION'))"
    assert host.run(*host.python, "-c", version).stdout == b"glibc 2.17\n"
    if host.java:
        loaded = host.run(*host.java, "-version", extra={"LD_DEBUG": "libs"}).stderr.decode()
        libc = [
            line for line in loaded.splitlines() if "calling init" in line and "libc.so" in line
        ]
        assert libc and all("sysroot/lib64" in line for line in libc)
