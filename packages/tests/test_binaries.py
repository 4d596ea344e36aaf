"""Every native file in the packages, runnable here or not: its CPU, exports and needs."""

import io
import re
import tarfile
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import lief
import pytest

from packages import bionic
from packages.tests.hosts import BUILT, FOLDER
from packages.workspace import DIST, ROOT, VERSION

MACHINES = {
    "x86_64": "X86_64|AMD64",
    "aarch64": "AARCH64|ARM64",
    "armv7": "ARM",
    "loongarch64": "LOONGARCH",
}
# What a bare system has.
SYSTEM_LIBRARIES = {
    "glibc": r"lib(c|m)\.so\.6|libdl\.so\.2|libpthread\.so\.0|ld-linux-.*",
    "musl": r"libc\.so",
    "android": r"lib(c|dl|m|log)\.so",
    "macos": r"/usr/lib/lib(System\.B|iconv\.2|charset\.1)\.dylib",
    "windows": r"(api-ms-win-.*|kernel32|ntdll|advapi32|bcryptprimitives|userenv|ws2_32|python3)"
    r"\.dll",
}


def member(archive, pattern):
    (path,) = DIST.glob(archive)
    if path.name.endswith(".tar.gz"):
        with tarfile.open(path) as tar:
            (name,) = [name for name in tar.getnames() if fnmatch(name, pattern)]
            return tar.extractfile(name).read()
    with ZipFile(path) as zipped:
        (name,) = [name for name in zipped.namelist() if fnmatch(name, pattern)]
        return zipped.read(name)


@cache
def c_calls():
    surface = (ROOT / "bindings/c/surface.txt").read_text()
    return set(re.findall(r"^call .*?(jadeseal_\w+)\(", surface, re.MULTILINE))


@cache
def native_methods():
    names = set()
    for source in (ROOT / "bindings/java/src/main/java/org/jadeseal").glob("*.java"):
        methods = re.findall(r"^ +(?:\w+ )*native \S+\s+(\w+)\(", source.read_text(), re.MULTILINE)
        names |= {f"Java_org_jadeseal_{source.stem}_{method}" for method in methods}
    return names


def files_of(platform):
    """For each: its role, its package, its path there, and what it must export."""
    jni = platform.shared("jadeseal_jni")
    if platform.system == "android":
        yield "jni", "*.aar", f"jni/{platform.android_abi}/{jni}", native_methods()
        return
    archive = f"jadeseal-{VERSION}-{platform.name}.[tz]*"
    yield "program", archive, f"*/bin/{platform.program}", set()
    yield "c", archive, f"*/{platform.shared('jadeseal')}", c_calls()
    yield "jni", f"jadeseal-{VERSION}.jar", f"*/{platform.jar_folder}/{jni}", native_methods()
    if platform.system == "linux":
        yield "openssl", archive, "*/ossl-modules/jadeseal.so", {"OSSL_provider_init"}
    yield "python", f"*{platform.wheel_tags[-1]}.whl", "*/_native.*[od]", {"PyInit__native"}


FILES = [
    pytest.param(platform, *rest, id=f"{platform.name}-{role}")
    for platform in BUILT
    for role, *rest in files_of(platform)
]


def version(text):
    return tuple(map(int, text.split(".")))


def check_elf(platform, binary):
    assert re.fullmatch(MACHINES[platform.cpu], binary.header.machine_type.name)
    assert binary.has_nx
    needed = [
        auxiliary.name
        for library in binary.symbols_version_requirement
        for auxiliary in library.get_auxiliary_symbols()
    ]
    if platform.triple.endswith("linux-gnu"):
        assert max(version(name.removeprefix("GLIBC_")) for name in needed) <= version(
            platform.oldest
        )
    else:
        assert not needed
    undefined = [one for one in binary.dynamic_symbols if one.shndx == 0]
    required = {one.name for one in undefined if one.binding.name == "GLOBAL"}
    assert "malloc" in required
    if platform.is_musl:
        root = FOLDER / "debian-arm64" if platform.cpu == "aarch64" else Path("/")
        musl = lief.parse(root / f"lib/ld-musl-{platform.cpu}.so.1")
        absent = required - {symbol.name for symbol in musl.exported_symbols}
        assert [name for name in absent if not name.startswith(("Py", "_Py"))] == []
    if platform.system == "android":
        assert required <= {name for names in bionic.EXPORTS.values() for name in names}
    # Kylin on Arm has pages of 64 KiB, and LoongArch and Android 15 of 16 KiB.
    page = 4096 if platform.cpu == "x86_64" else 65536
    page = 16384 if platform.system == "android" or platform.cpu == "loongarch64" else page
    assert all(part.alignment >= page for part in binary.segments if part.type.name == "LOAD")
    return list(binary.libraries), {symbol.name for symbol in binary.exported_symbols}


def check_mach(platform, binary):
    assert re.fullmatch(MACHINES[platform.cpu], binary.header.cpu_type.name)
    assert binary.build_version.platform.name == "MACOS"
    assert tuple(binary.build_version.minos[:2]) == version(platform.oldest)
    # Apple's CPUs run nothing unsigned.
    assert binary.has_code_signature or platform.cpu == "x86_64"
    libraries = [one.name for one in binary.libraries if one.command.name != "ID_DYLIB"]
    assert len(set(libraries)) == len(libraries)
    # Zig also exports Rust's and its own names. They clash with nothing, as dyld binds by library.
    names = {symbol.name.removeprefix("_") for symbol in binary.exported_symbols}
    return libraries, {name for name in names if not re.match(r"_|rust_", name)}


def check_pe(platform, binary):
    assert re.fullmatch(MACHINES[platform.cpu], binary.header.machine.name)
    header = binary.optional_header
    assert (header.major_subsystem_version, header.minor_subsystem_version) <= version(
        platform.oldest
    )
    assert binary.has_nx and binary.is_pie
    return [name.lower() for name in binary.libraries], {
        one.name for one in binary.exported_functions
    }


@pytest.mark.parametrize(("platform", "package", "path", "exports"), FILES)
def test_native_file(platform, package, path, exports):
    content = member(package, path)
    check = {"macos": check_mach, "windows": check_pe}.get(platform.system, check_elf)
    libraries, exported = check(platform, lief.parse(io.BytesIO(content)))
    linux = "musl" if platform.is_musl else "glibc"
    system = SYSTEM_LIBRARIES[linux if platform.system == "linux" else platform.system]
    assert [name for name in libraries if not re.fullmatch(system, name)] == []
    assert exported == exports or not exports
    assert str(ROOT).encode() not in content


def test_the_lists_of_exports_were_read():
    assert "jadeseal_sign" in c_calls()
    assert "Java_org_jadeseal_Native_backend" in native_methods()
