# Each folder of bench/peers has a peer.mk that adds its programs to PEERS.
TYPED_PYTHON += bench
PEERS :=
include $(wildcard bench/peers/*/peer.mk)

.PHONY: bench peers
peers: $(PEERS:%=build/bench/%)

bench: release peers ## Compare with the peers; ROWS='sm2-*' picks rows
	python3 -m bench.run $(if $(ROWS),$(ROWS:%='%'),--chart docs/speed.svg)
	$(if $(ROWS),,$(MAKE) bench-records)

build/bench:
	mkdir -p $@

.PHONY: bench-records
bench-records: release build/bench/crypto-mb ## Time verify-batch and take its peak memory
	$(NEED) /usr/bin/time time
	cargo build --release --locked --example records
	python3 -m bench.records
