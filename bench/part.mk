# Each folder of bench/peers has a peer.mk that adds its programs to PEERS, or to X86_PEERS.
TYPED_PYTHON += bench
PEERS :=
X86_PEERS :=
include $(wildcard bench/peers/*/peer.mk)
ifeq ($(shell uname -m),x86_64)
PEERS += $(X86_PEERS)
endif

# Follows a benchmark, and puts its output in that section of docs/speed.md. The file between them
# keeps a failed run out of the page, and so does picking ROWS.
LAST_BENCHMARK := build/last-benchmark.md
TO_MANUAL = $(if $(ROWS),,| { mkdir -p build; tee $(LAST_BENCHMARK); }; \
	python3 -m bench.page '$(1)' <$(LAST_BENCHMARK) >/dev/null)
PRINT_CPU := python3 -c 'from bench.run import cpu_name; print(f"CPU: {cpu_name()}\n")'

.PHONY: bench peers
peers: $(PEERS:%=build/bench/%)

bench: release peers ## Compare with the peers; ROWS='sm2-*' picks rows
	python3 -m bench.run $(if $(ROWS),$(ROWS:%='%'),--page --chart docs/speed.svg)
	$(if $(ROWS),,$(MAKE) bench-records)

build/bench:
	mkdir -p $@

.PHONY: bench-records
bench-records: release $(filter build/bench/crypto-mb,$(PEERS:%=build/bench/%)) ## Time verify-batch and take its peak memory
	$(NEED) /usr/bin/time time
	cargo build --release --locked --example records
	python3 -m bench.records $(call TO_MANUAL,Files of records)
