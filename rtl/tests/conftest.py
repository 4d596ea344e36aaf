import subprocess
from pathlib import Path

import pytest

BENCHES = Path(__file__).resolve().parents[2] / "build/rtl/bench"


class Bench:
    """A simulator from tests/bench, which `make test-rtl` builds."""

    def __init__(self, name, folder):
        self.snapshot = folder / "state"
        self.process = subprocess.Popen(
            BENCHES / name / "Vtop", stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def __call__(self, command, *numbers):
        print(command, *(f"{number:x}" for number in numbers), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, f"the simulator stopped at `{command}`"
        return tuple(int(word, 16) for word in answer.split())

    def state(self):
        """Every variable of the design."""
        self(f"save {self.snapshot}")
        return self.snapshot.read_bytes()


@pytest.fixture
def simulate(tmp_path):
    benches = []

    def start(name):
        benches.append(Bench(name, tmp_path))
        return benches[-1]

    yield start
    for bench in benches:
        bench.process.communicate()
        assert bench.process.returncode == 0
