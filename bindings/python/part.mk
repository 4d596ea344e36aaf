TESTS += test-python test-python-oldest
TYPED_PYTHON += bindings/python/python/jadeseal examples/bank/bank.py
# Lets whatever imports the package be checked against its source.
lint-python: export MYPYPATH := bindings/python/python

PY_BUILD := build/python
PY_TOOLS := $(PY_BUILD)/tools/installed
PY_INSTALL := -m pip install --quiet --disable-pip-version-check
PY_PINS := -c scripts/requirements.txt -c bindings/python/requirements.txt
PY_TESTS := $(CURDIR)/bindings/python/tests
PY_WHEEL := $(PY_BUILD)/dist/*.whl

# $(call py-test,PACKAGE) installs it with its peers into a new folder outside the checkout, and tests there.
py-test = site=$$(mktemp -d); trap 'rm -rf "$$site"' EXIT; \
	$(PYTHON) $(PY_INSTALL) --no-compile --target "$$site" $(PY_PINS) cryptography tongsuopy $(1); \
	cd "$$site" && PYTHONPATH="$$site" $(CURDIR)/$(PYTHON) -m pytest -q -p no:cacheprovider $(PY_TESTS)/package

.PHONY: wheel python-site bank-python test-python test-python-oldest test-python-git test-spark
$(PY_TOOLS): bindings/python/requirements.txt | $(VENV)
	$(PYTHON) $(PY_INSTALL) $(PY_PINS) --upgrade --target $(@D) maturin
	touch $@

MATURIN := $(CURDIR)/$(PY_BUILD)/tools/bin/maturin build --quiet --release --locked \
	--manifest-path bindings/python/Cargo.toml
wheel: rust $(PY_TOOLS) ## Build the Python wheel in build/python/dist
	rm -rf $(PY_BUILD)/dist
	$(MATURIN) --out $(PY_BUILD)/dist

# The wheel has no dependencies or scripts, so unpacking it installs it, for every Python at once.
PY_SITE := $(CURDIR)/$(PY_BUILD)/site
python-site: wheel
	rm -rf $(PY_SITE)
	python3 -m zipfile --extract $(PY_WHEEL) $(PY_SITE)

BANK_PYTHON := env PYTHONPATH=$(PY_SITE) python3 $(CURDIR)/examples/bank/bank.py
bank-python: python-site

test-python: wheel $(VENV)
	$(NEED) openssl openssl
	$(call py-test,$(PY_WHEEL))

# The model and the pinned peers need a later Python, so the two files that use them are left out.
PY_OLDEST := $(CURDIR)/$(PY_BUILD)/3.9
test-python-oldest: python-site ## Test the same wheel on Python 3.9
	$(NEED) openssl openssl
	@if [[ ! -e $(PY_OLDEST)/bin/pytest ]]; then \
		rm -rf $(PY_OLDEST); \
		{ python3.9 -m venv $(PY_OLDEST) || { rm -rf $(PY_OLDEST); \
			micromamba create -qy --no-pyc -p $(PY_OLDEST) -c conda-forge python=3.9 pip; }; } >/dev/null 2>&1 \
			|| { echo "skipped: the tests on Python 3.9, since neither python3.9 nor micromamba supplied it"; exit; }; \
		PIP_ROOT_USER_ACTION=ignore $(PY_OLDEST)/bin/python $(PY_INSTALL) --no-compile pytest==8.4.2; \
	fi; \
	PYTHONPATH=$(PY_SITE) $(PY_OLDEST)/bin/pytest -q -p no:cacheprovider $(PY_TESTS)/package \
		--ignore $(PY_TESTS)/package/test_peers.py --ignore $(PY_TESTS)/package/test_exchange.py

test-python-git: rust $(VENV) ## Install the committed Python package from its git URL
	$(NEED) openssl openssl
	$(call py-test,'git+file://$(CURDIR)#subdirectory=bindings/python')

# Kept between runs, since PySpark is a download of 450 MB.
PY_SPARK := $(PY_BUILD)/spark
test-spark: wheel ## Test the Spark functions on two local executors
	$(NEED) java default-jre-headless
	python3 -m venv $(PY_SPARK)
	$(PY_SPARK)/bin/python $(PY_INSTALL) $(PY_PINS) pytest "$$(ls $(PY_WHEEL))[spark]"
	$(PY_SPARK)/bin/python $(PY_INSTALL) --force-reinstall --no-deps $(PY_WHEEL)
	$(PY_SPARK)/bin/python -m pytest -q $(PY_TESTS)/spark
