# Intel's cryptography libraries, unpacked to build/bench/ipp/{include,lib}.
IPP_VERSION := 2026.2.0

build/bench/ipp/installed: $(VENV)
	rm -rf $(@D)
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --no-deps --ignore-installed \
		--prefix $(@D) ipp-crypto-static==$(IPP_VERSION) ipp-crypto-include==$(IPP_VERSION)
	touch $@
