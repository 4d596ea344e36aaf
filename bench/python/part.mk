PY_BENCH := build/bench/python
PY_PEERS := $(PY_BENCH)/installed
PY_MEASURE = PYTHONPATH=$(PY_SITE) $(PY_BENCH)/bin/python

.PHONY: bench bench-python bench-python-against
bench: bench-python

$(PY_PEERS): bindings/python/requirements.txt
	python3 -m venv --clear $(@D)
	$(@D)/bin/python $(PY_INSTALL) $(PY_PINS) cryptography gmssl tongsuopy
	touch $@

bench-python: release python-site $(PY_PEERS) ## Compare Python's rates with Rust's and other packages'
	$(PY_MEASURE) -m bench.python.compare $(ROWS:%='%') $(call TO_MANUAL,Python)

# Each commit is built in a folder of its own, since Cargo would take its older files for unchanged ones.
PY_BASE = build/bench/python-$(shell git rev-parse --short $(or $(BASE),$(error set BASE to a commit)))
bench-python-against: python-site $(PY_PEERS) ## Compare Python's rates with those at the commit BASE
	mkdir -p $(PY_BASE)
	git archive $(BASE) | tar -x -C $(PY_BASE)
	cd $(PY_BASE) && $(MATURIN) --out dist && python3 -m zipfile --extract dist/*.whl site
	$(PY_MEASURE) -m bench.python.against $(PY_BASE)/site $(PY_SITE) $(ROWS:%='%')
