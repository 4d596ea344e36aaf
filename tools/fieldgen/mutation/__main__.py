"""Runs the carry test against every mutant. With --add, seeks a vector for each survivor."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from fnmatch import fnmatch
from itertools import groupby, islice
from pathlib import Path

from tools.fieldgen.mutation.cases import VECTORS, candidates, subjects
from tools.fieldgen.mutation.instrument import SUPPORT, Instrumenter, Mutant

ROOT = VECTORS.parents[1]
COPY = ROOT / "build/mutants"
# Most mutants fall to the first few candidates, so the search widens only for the rest.
POOL_SIZES = (100, 2_000, 30_000)

# With Cargo set up for that target, the AArch64 routines are the ones checked, under its runner.
FOR_ARM = os.environ.get("CARGO_BUILD_TARGET", "").startswith("aarch64")
RUNNER = os.environ["CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER"].split() if FOR_ARM else []


def build(pattern: str) -> tuple[Path, list[Mutant]]:
    """The unit tests of an instrumented copy of crates/arch."""
    shutil.copytree(ROOT / "crates/arch", COPY / "crates/arch", dirs_exist_ok=True)
    (COPY / "vectors").mkdir(exist_ok=True)
    shutil.copy(ROOT / "Cargo.lock", COPY)
    manifest = (ROOT / "Cargo.toml").read_text()
    (COPY / "Cargo.toml").write_text(re.sub(r"members = .*", 'members = ["crates/*"]', manifest))
    fields, instrumenter = COPY / "crates/arch/src/field", Instrumenter()
    for path in sorted(fields.glob("generated/*_*.rs")):
        if path.stem.endswith("aarch64") == FOR_ARM and fnmatch(path.stem, pattern):
            path.write_text(instrumenter.module(path.stem, path.read_text()))
    (fields / "mutant.rs").write_text(SUPPORT)
    with (fields / "mod.rs").open("a") as module:
        module.write("mod mutant;\n")
    # Only the unit tests have the one-lane vector that the mutants use.
    library = fields.with_name("lib.rs")
    library.write_text("#![allow(warnings)]\n#![cfg(test)]\n" + library.read_text())
    test = fields / "carry_tests.rs"
    test.write_text(test.read_text().replace("#[test]\nfn", "pub fn"))
    # Without overflow checks, as in a release, so that only a wrong result gives a mutant away.
    command = "cargo test --quiet --lib --no-run --message-format=json-render-diagnostics"
    settings = "--config profile.dev.overflow-checks=false"
    arguments = f"{command} {settings}".split()
    messages = subprocess.check_output(arguments, cwd=COPY, text=True).splitlines()
    program = next(filter(None, (json.loads(line).get("executable") for line in messages)))
    return Path(program), instrumenter.mutants


def failures(program: Path, mutants: list[Mutant], lines: list[str]) -> dict[int, str]:
    """By its number, the first line on which each mutant gives a wrong result."""
    (COPY / "vectors" / VECTORS.name).write_text("\n".join(lines))
    numbers = " ".join(["0", *(str(mutant.number) for mutant in mutants)])
    command = [*RUNNER, str(program), "--nocapture", "each_mutant"]
    environment = {"MUTANTS": numbers, "PATH": os.environ["PATH"]}
    run = subprocess.run(command, env=environment, capture_output=True, text=True)
    if " 1 passed" not in run.stdout:
        sys.exit(f"the test broke on {mutants[0].subject}:\n{run.stdout}{run.stderr}")
    found = {int(n): line for n, line in re.findall(r"mutant (\d+) is wrong on: (.*)", run.stdout)}
    if 0 in found:
        sys.exit(f"the unchanged code is wrong on: {found[0]}")
    return found


def hunt(program: Path, mutants: list[Mutant], lines: list[str]) -> tuple[list[Mutant], list[str]]:
    """The mutants that survive the lines, and the lines that caught the others."""
    caught = failures(program, mutants, lines)
    alive = [mutant for mutant in mutants if mutant.number not in caught]
    return alive, list(dict.fromkeys(caught.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", action="store_true", help=f"extend {VECTORS.name}")
    parser.add_argument("pattern", nargs="?", default="*", help="of files, such as 'sm9p_*'")
    options = parser.parse_args()
    adding, (program, mutants) = options.add, build(options.pattern)
    lines, survivors = VECTORS.read_text().splitlines(), []
    for label, group in groupby(mutants, lambda mutant: mutant.subject):
        own = [line for line in lines if line.startswith(f"{label} ")]
        alive, _ = hunt(program, list(group), own)
        for pool_size in POOL_SIZES:
            if not (alive and adding):
                break
            pool = list(islice(candidates(subjects()[label]), pool_size))
            alive, found = hunt(program, alive, pool)
            lines = sorted(lines + found, key=lambda line: line.split()[:3])
            VECTORS.write_text("\n".join([*lines, ""]))
        survivors += alive
    for mutant in survivors:
        print(f"survived: {mutant.subject}, {mutant.description}")
    print(f"{len(mutants) - len(survivors)} of {len(mutants)} mutants caught")
    sys.exit(1 if survivors or not mutants else 0)


main()
