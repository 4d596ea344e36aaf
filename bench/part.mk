# Each folder of bench/peers has a peer.mk that adds its programs to PEERS, or to X86_PEERS.
TYPED_PYTHON += bench
PEERS :=
X86_PEERS :=
include $(wildcard bench/peers/*/peer.mk)
ifeq ($(shell uname -m),x86_64)
PEERS += $(X86_PEERS)
endif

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
	python3 -m bench.records
