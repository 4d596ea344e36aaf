# Intel's cryptography libraries, unpacked to build/bench/ipp/{include,lib}.
IPP_VERSION := 2026.2.0

build/bench/ipp/installed: $(VENV)
	rm -rf $(@D)
	$(PYTHON) -m pip install --quiet --disable-pip-version-check --no-deps --ignore-installed \
		--prefix $(@D) ipp-crypto-static==$(IPP_VERSION) ipp-crypto-include==$(IPP_VERSION)
	touch $@

X86_PEERS += ippcp

build/bench/ippcp: bench/peers/ipp/sm4.c bench/peers/symmetric.h bench/peers/timer.h build/bench/ipp/installed
	cc -O2 -Wall -Wno-deprecated-declarations -Ibuild/bench/ipp/include -o $@ $< build/bench/ipp/lib/libippcp.a
