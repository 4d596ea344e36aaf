import pytest

from rtl.assess.device import Device


@pytest.fixture
def simulate():
    """Starts simulators from tests/bench, which `make test-rtl` builds."""
    benches = []

    def start(name):
        benches.append(Device(name))
        return benches[-1]

    yield start
    for bench in benches:
        bench.close()
