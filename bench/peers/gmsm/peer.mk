PEERS += gmsm

build/bench/gmsm: $(wildcard bench/peers/gmsm/*.go) bench/peers/gmsm/go.mod | build/bench
	$(NEED) go golang-go
	cd bench/peers/gmsm && go vet . && go build -o $(CURDIR)/$@ .

.PHONY: test-zuc-gmsm
test-zuc-gmsm: rust | build/bench ## Compare ZUC with gmsm's
	$(NEED) go golang-go
	cargo build --locked --workspace
	cd bench/peers/gmsm && go vet ./zuccross && go run ./zuccross $(CURDIR)/target/debug/jadeseal $(CURDIR)/build/bench
