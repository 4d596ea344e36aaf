TESTS += lint-fuzz
FUZZ_TARGETS := $(basename $(notdir $(wildcard fuzz/fuzz_targets/*.rs)))
FUZZ_SECONDS := 300
CARGO_FUZZ := build/cargo-fuzz/bin/cargo-fuzz
# Recording each comparison of a field's limbs is slow, and guides nothing.
FUZZ_BUILD.curves := --no-trace-compares --target-dir build/fuzz/arithmetic

.PHONY: fuzz lint-fuzz
$(CARGO_FUZZ): | rust
	cargo install --locked --debug --root build/cargo-fuzz cargo-fuzz@0.13.2

# With no sanitizer, stable Rust will do. Standard error is closed, as each back end announces itself.
fuzz: $(CARGO_FUZZ) ## Fuzz each of FUZZ_TARGETS for FUZZ_SECONDS
	$(NEED) c++ build-essential
	$(NEED) openssl openssl
	cargo build --locked -p jadeseal-cli
	fuzz/seed.sh target/debug/jadeseal build/fuzz/corpus
	mkdir -p $(FUZZ_TARGETS:%=build/fuzz/corpus/%)
	$(foreach target,$(FUZZ_TARGETS),$(CARGO_FUZZ) run --sanitizer none \
		$(or $(FUZZ_BUILD.$(target)),--target-dir build/fuzz) $(target) build/fuzz/corpus/$(target) \
		-- -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -close_fd_mask=2 -print_final_stats=1;)

lint-fuzz: rust
	cargo fmt --check --manifest-path fuzz/Cargo.toml
	cargo clippy --locked --manifest-path fuzz/Cargo.toml --no-default-features --target-dir target \
		-- -D warnings
