.PHONY: test-gmsm-sm9
test-gmsm-sm9: rust ## Cross SM9 keys, signatures, ciphertexts and exchanges with gmsm
	$(NEED) go golang-go
	cargo build --locked -p jadeseal-cli
	gofmt -d checks/gmsm-sm9 | diff /dev/null -
	cd checks/gmsm-sm9 && go vet . && JADESEAL=$(CURDIR)/target/debug/jadeseal go test -count=1 .
