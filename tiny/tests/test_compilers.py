"""Warnings are errors in every build; these are the builds that no other test makes."""

import shutil
import subprocess
from itertools import product

import pytest

from model.curves import P256, SM2
from tiny.measure.builds import FAST, HARDENED, PROFILES, TINY, Build, tool
from tiny.tests import suites

BUILDS = [
    Build(SM2, None, compiler="clang", label="plain-c99", flags=("-fgnuc-version=0",)),
    Build(P256, "m33", compiler="clang"),
    Build(P256, "m23"),
    *(
        Build(SM2, core, compiler=compiler, optimise=optimise)
        for core, compiler, optimise in product(("m0", "m4"), ("gcc", "clang"), ("-O0", "-O3"))
    ),
    *(Build(P256, core, compiler="clang") for core in ("m4", "m23", "a7")),
    *(Build(P256, core) for core in ("m33", "m7")),
]


@suites.builds(
    [Build(SM2, "m0", compiler="clang"), *(b.with_options(*FAST, *HARDENED) for b in BUILDS[:4])],
    [build.with_options(*options) for build, options in product(BUILDS, PROFILES)],
)
def test_compiles_without_warnings(build):
    assert all(path.stat().st_size > 0 for path in build.library)


def test_the_default_build_needs_only_two_files(tmp_path):
    for name in "jadeseal_tiny.c", "jadeseal_tiny.h":
        shutil.copy(TINY / name, tmp_path)
    tool("gcc", "-fsyntax-only", "-DJADESEAL_TINY_SM2", tmp_path / "jadeseal_tiny.c")


def test_headers_serve_cplusplus():
    tool("clang", "-xc++", "-Wall", "-Werror", "-fsyntax-only", TINY / "jadeseal_tiny_sm2.h")


@pytest.mark.parametrize("curves", [(), ("-DJADESEAL_TINY_P256", "-DJADESEAL_TINY_SM2")])
def test_the_curve_must_be_chosen(curves):
    command = ["gcc", "-fsyntax-only", *curves, TINY / "jadeseal_tiny.c"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode != 0
    assert "define exactly one of" in result.stderr


def test_cmake_builds_the_chosen_curve_and_wants_one(tmp_path):
    unchosen = subprocess.run(["cmake", "-S", TINY, "-B", tmp_path], capture_output=True, text=True)
    assert "Set JADESEAL_TINY_CURVE to P256 or SM2" in unchosen.stderr
    tool("cmake", "-S", TINY, "-B", tmp_path, "-DJADESEAL_TINY_CURVE=P256")
    tool("cmake", "--build", tmp_path)
    symbols = tool("nm", tmp_path / "libjadeseal_tiny.a")
    assert "T jst_sign" in symbols
    assert "jst_sm3" not in symbols
