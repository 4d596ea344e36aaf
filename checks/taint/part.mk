TESTS += test-taint
TAINT := --locked --manifest-path checks/taint/Cargo.toml

.PHONY: test-taint taint-valgrind
ifeq ($(shell uname -sm),Linux x86_64)
test-taint: taint-valgrind
else
test-taint:
	@echo "taint checks skipped: they run on x86-64 Linux"
endif

taint-valgrind: rust
	$(NEED) valgrind valgrind
	cargo fmt --check --manifest-path checks/taint/Cargo.toml
	cargo clippy $(TAINT) --target-dir target -- -D warnings
	RUSTFLAGS='--cfg jadeseal_taint' cargo build --release $(TAINT) --target-dir build/valgrind
	checks/taint/run.sh "portable32 portable avx2 adx" \
		valgrind -q --error-exitcode=9 build/valgrind/release/jadeseal-taint
