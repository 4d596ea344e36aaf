"""Runs the carry test against every mutant. With --add, seeks a vector for each survivor."""

import argparse
import json
import re
import shutil
import subprocess
import sys
from itertools import groupby, islice
from pathlib import Path

from tools.fieldgen.mutation.cases import VECTORS, candidates, subjects
from tools.fieldgen.mutation.instrument import SUPPORT, Instrumenter, Mutant

ROOT = VECTORS.parents[1]
COPY = ROOT / "build/mutants"
# Most mutants fall to the first few candidates, so the search widens only for the rest.
POOL_SIZES = (100, 2_000, 30_000)


def build() -> tuple[Path, list[Mutant]]:
    """The unit tests of an instrumented copy of crates/arch."""
    shutil.copytree(ROOT / "crates/arch", COPY / "crates/arch", dirs_exist_ok=True)
    (COPY / "vectors").mkdir(exist_ok=True)
    shutil.copy(ROOT / "Cargo.lock", COPY)
    manifest = (ROOT / "Cargo.toml").read_text()
    (COPY / "Cargo.toml").write_text(re.sub(r"members = .*", 'members = ["crates/*"]', manifest))
    fields, instrumenter = COPY / "crates/arch/src/field", Instrumenter()
    for path in sorted(fields.glob("generated/*_*.rs")):
        path.write_text(instrumenter.module(path.stem, path.read_text()))
    (fields / "mutant.rs").write_text(SUPPORT)
    with (fields / "mod.rs").open("a") as module:
        module.write("mod mutant;\n")
    # Only the unit tests have the one-lane vector that the mutants use.
    library = fields.with_name("lib.rs")
    library.write_text("#![cfg(test)]\n" + library.read_text())
    test = fields / "carry_tests.rs"
    test.write_text(test.read_text().replace("let path =", "mutant::choose();\nlet path ="))
    # Without overflow checks, as in a release, so that only a wrong result gives a mutant away.
    command = "cargo test --quiet --lib --no-run --message-format=json-render-diagnostics"
    settings = "--config profile.dev.overflow-checks=false --config build.rustflags=['-Awarnings']"
    arguments = f"{command} {settings}".split()
    messages = subprocess.check_output(arguments, cwd=COPY, text=True).splitlines()
    program = next(filter(None, (json.loads(line).get("executable") for line in messages)))
    return Path(program), instrumenter.mutants


def use(lines: list[str]) -> None:
    (COPY / "vectors" / VECTORS.name).write_text("\n".join(lines))


def first_failure(program: Path, mutant: int) -> str | None:
    """The line on which the mutant gives a wrong result."""
    command = [str(program), "every_carry_is_right"]
    run = subprocess.run(command, env={"MUTANT": str(mutant)}, capture_output=True, text=True)
    if wrong := re.search("wrong on: (.*)", run.stdout):
        return wrong[1]
    if " 1 passed" not in run.stdout:
        sys.exit(f"the test broke on mutant {mutant}:\n{run.stdout}{run.stderr}")
    return None


def survivors_of(program: Path, mutants: list[Mutant], lines: list[str]) -> list[Mutant]:
    use(lines)
    if wrong := first_failure(program, 0):
        sys.exit(f"the unchanged code is wrong on: {wrong}")
    return [mutant for mutant in mutants if not first_failure(program, mutant.number)]


def killers(program: Path, mutants: list[Mutant], pool_size: int) -> list[str]:
    """Vectors for as many of one routine's mutants as the search can catch."""
    pool = list(islice(candidates(subjects()[mutants[0].subject]), pool_size))
    survivors_of(program, [], pool)
    failures = (first_failure(program, mutant.number) for mutant in mutants)
    return list(dict.fromkeys(filter(None, failures)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", action="store_true", help=f"extend {VECTORS.name}")
    adding = parser.parse_args().add
    program, mutants = build()
    lines, survivors = VECTORS.read_text().splitlines(), []
    for label, group in groupby(mutants, lambda mutant: mutant.subject):
        own = [line for line in lines if line.startswith(f"{label} ")]
        alive = survivors_of(program, list(group), own)
        for pool_size in POOL_SIZES:
            if not (alive and adding):
                break
            found = killers(program, alive, pool_size)
            alive = survivors_of(program, alive, found)
            lines = sorted(lines + found, key=lambda line: line.split()[:3])
            VECTORS.write_text("\n".join([*lines, ""]))
        survivors += alive
    for mutant in survivors:
        print(f"survived: {mutant.subject}, {mutant.description}")
    print(f"{len(mutants) - len(survivors)} of {len(mutants)} mutants caught")
    sys.exit(1 if survivors else 0)


main()
