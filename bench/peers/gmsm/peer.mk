PEERS += gmsm

build/bench/gmsm: $(wildcard bench/peers/gmsm/*.go) bench/peers/gmsm/go.mod | build/bench
	$(NEED) go golang-go
	cd bench/peers/gmsm && go vet . && go build -o $(CURDIR)/$@ .
