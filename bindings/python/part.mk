TESTS += test-python
TYPED_PYTHON += bindings/python/python/jadeseal

PY_BUILD := build/python
PY_TOOLS := $(PY_BUILD)/tools/installed
PY_INSTALL := -m pip install --quiet --disable-pip-version-check
PY_PINS := -c scripts/requirements.txt -c bindings/python/requirements.txt
PY_TESTS := $(CURDIR)/bindings/python/tests

# $(call py-test,REQUIREMENTS,TESTS) installs into a new environment outside the checkout, and tests there.
py-test = env=$$(mktemp -d); trap 'rm -rf "$$env"' EXIT; python3 -m venv --without-pip "$$env"; \
	$(PYTHON) -m pip --python "$$env/bin/python" install --quiet --disable-pip-version-check \
		--no-compile $(PY_PINS) pytest $(1); \
	cd "$$env" && bin/python -m pytest -q -p no:cacheprovider $(2)

.PHONY: wheel test-python test-python-git test-spark
$(PY_TOOLS): bindings/python/requirements.txt | $(VENV)
	python3 -m venv $(@D)
	$(@D)/bin/python $(PY_INSTALL) $(PY_PINS) maturin
	touch $@

wheel: rust $(PY_TOOLS) ## Build the Python wheel in build/python/dist
	rm -rf $(PY_BUILD)/dist
	$(PY_BUILD)/tools/bin/maturin build --quiet --release --locked \
		--manifest-path bindings/python/Cargo.toml --out $(PY_BUILD)/dist

test-python: wheel $(VENV)
	$(NEED) openssl openssl
	$(call py-test,cryptography tongsuopy $(PY_BUILD)/dist/*.whl,$(PY_TESTS)/package)

test-python-git: rust $(VENV) ## Install the committed Python package from its git URL
	$(NEED) openssl openssl
	$(call py-test,cryptography tongsuopy 'git+file://$(CURDIR)#subdirectory=bindings/python',$(PY_TESTS)/package)

# Kept between runs, since PySpark is a download of 450 MB.
PY_SPARK := $(PY_BUILD)/spark
test-spark: wheel ## Test the Spark functions on two local executors
	$(NEED) java default-jre-headless
	python3 -m venv $(PY_SPARK)
	$(PY_SPARK)/bin/python $(PY_INSTALL) $(PY_PINS) pytest "$$(ls $(PY_BUILD)/dist/*.whl)[spark]"
	$(PY_SPARK)/bin/python $(PY_INSTALL) --force-reinstall --no-deps $(PY_BUILD)/dist/*.whl
	$(PY_SPARK)/bin/python -m pytest -q $(PY_TESTS)/spark
