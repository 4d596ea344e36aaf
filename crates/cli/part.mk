TESTS += test-interop
INTEROP := ../shared/interop/check.py
INTEROP_GROUPS := pki batch sm2 ecdsa sm4

.PHONY: demo test-interop
demo: release ## Build, then sign, verify, encrypt and decrypt a sample
	@examples/demo.sh target/release/jadeseal build/demo

test-interop: rust
ifeq ($(wildcard $(INTEROP)),)
	@echo "skipped: the interoperability cases of ../shared are absent"
else
	cargo build --locked --workspace --all-targets
	python3 $(INTEROP) target/debug/jadeseal $(INTEROP_GROUPS)
endif
