# The library's tests where `make test` does not run them. The host must be x86-64 Linux.
LIBRARY_TESTS := cargo test --locked -p jadeseal -p jadeseal-arch
OLDEST_RUST := $(shell sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)
OLDEST := $(CURDIR)/build/rust-$(OLDEST_RUST)
WITH_OLDEST := PATH="$(OLDEST)/bin:$$PATH" CARGO_TARGET_DIR=$(OLDEST)-target
ARM := aarch64-unknown-linux-gnu

.PHONY: test-platforms test-oldest-rust test-aarch64 test-old-x86
test-platforms: test-oldest-rust test-aarch64 test-old-x86 ## Test on Rust 1.89, Arm and old x86-64

# conda-forge serves where rustup cannot download.
$(OLDEST)/bin/cargo:
	mkdir -p $(dir $(OLDEST))
	if rustup toolchain install $(OLDEST_RUST) --profile minimal --target $(ARM); then \
		ln -sfn "$$(rustc +$(OLDEST_RUST) --print sysroot)" $(OLDEST); \
	else \
		micromamba create -qy -p $(OLDEST) -c conda-forge \
			rust=$(OLDEST_RUST) rust-std-$(ARM)=$(OLDEST_RUST); \
	fi

test-oldest-rust: $(OLDEST)/bin/cargo
	$(WITH_OLDEST) cargo check --locked --workspace
	$(WITH_OLDEST) $(LIBRARY_TESTS)

test-aarch64: $(OLDEST)/bin/cargo
	$(NEED) aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross
	$(NEED) qemu-aarch64 qemu-user
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -cpu max -L /usr/aarch64-linux-gnu' \
		$(WITH_OLDEST) $(LIBRARY_TESTS) --tests --target $(ARM)

# Nehalem has neither AVX2 nor ADX, and Haswell has AVX2 alone. An instruction that the CPU lacks
# kills the test.
test-old-x86: rust
	$(NEED) qemu-x86_64 qemu-user
	for cpu in Nehalem Haswell,check=off; do \
		CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64 -cpu $$cpu" $(LIBRARY_TESTS) --tests; \
	done
