TAINT := --locked --manifest-path checks/taint/Cargo.toml

.PHONY: test-taint taint-valgrind taint-msan
ifeq ($(shell uname -sm),Linux x86_64)
TESTS += taint-valgrind taint-msan
test-taint: taint-valgrind taint-msan
else
TESTS += test-taint
test-taint:
	@echo "taint checks skipped: they run on x86-64 Linux"
endif

taint-valgrind: rust
	$(NEED) valgrind valgrind
	cargo fmt --check --manifest-path checks/taint/Cargo.toml
	cargo clippy $(TAINT) --target-dir target -- -D warnings
	RUSTFLAGS='--cfg jadeseal_taint' cargo build --release $(TAINT) --target-dir build/valgrind
	checks/taint/run.sh "portable32 portable avx2 adx-scalar adx" \
		valgrind -q --error-exitcode=9 build/valgrind/release/jadeseal-taint

# Valgrind cannot run VAES, GFNI or AVX-512. The standard library is not instrumented, so nothing but the
# harness's secrets may count as uninitialised: neither new stack nor new heap.
MSAN_TARGET := x86_64-unknown-linux-gnu
MSAN_FLAGS := --cfg jadeseal_taint --cfg jadeseal_msan -Zsanitizer=memory \
	-Cunsafe-allow-abi-mismatch=sanitizer -Cllvm-args=-msan-eager-checks=0 \
	-Cllvm-args=-msan-poison-stack=0 -Cllvm-args=-msan-poison-undef=0

taint-msan: rust
ifeq ($(shell grep -sow -m1 -e vaes -e avx512vl /proc/cpuinfo),)
	@echo "skipped: MemorySanitizer, whose back ends this CPU lacks"
else
	RUSTC_BOOTSTRAP=1 RUSTFLAGS='$(MSAN_FLAGS)' cargo build --release $(TAINT) --features msan \
		--target $(MSAN_TARGET) --target-dir build/msan
	MSAN_OPTIONS=exitcode=9:poison_in_malloc=0:poison_in_free=0 checks/taint/run.sh "vaes gfni avx512f avx512" \
		build/msan/$(MSAN_TARGET)/release/jadeseal-taint
endif

.PHONY: taint-arm
taint-arm: arm-tools
	$(call for-arm,max,--cfg jadeseal_taint) cargo clippy $(TAINT) --features trace -- -D warnings
	$(call for-arm,max,--cfg jadeseal_taint) cargo build --release $(TAINT) --features trace
	checks/taint/run.sh "neon neon-sm" checks/taint/compare.sh max $(ARM_RELEASE)/jadeseal-taint
	checks/taint/run.sh neon-aes checks/taint/compare.sh neoverse-n1 $(ARM_RELEASE)/jadeseal-taint
