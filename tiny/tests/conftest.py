def pytest_configure(config):
    config.addinivalue_line("markers", "matrix: further builds, run by `make tiny-matrix`")
    config.addinivalue_line("markers", "sweep: whole sweeps of skips, run by `make tiny-skips`")
