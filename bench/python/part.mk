PY_BENCH := build/bench/python

.PHONY: bench bench-python
bench: bench-python

bench-python: release wheel ## Compare Python's rates with Rust's and other packages'
	python3 -m venv $(PY_BENCH)
	$(PY_BENCH)/bin/python $(PY_INSTALL) $(PY_PINS) cryptography gmssl tongsuopy
	$(PY_BENCH)/bin/python $(PY_INSTALL) --force-reinstall --no-deps $(PY_BUILD)/dist/*.whl
	$(PY_BENCH)/bin/python -m bench.python.compare $(ROWS:%='%')
