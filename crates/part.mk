TESTS += lint-rust test-rust

.PHONY: rust release lint-rust test-rust
rust:
	@command -v cargo >/dev/null || { echo "Rust 1.89 or later is needed: see rustup.rs" >&2; exit 1; }
	@$(NEED) cc build-essential

release: rust ## Build target/release/jadeseal
	cargo build --release --locked

lint-rust: rust
	{ cargo fmt --version && cargo clippy --version; } || rustup component add rustfmt clippy
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked -p jadeseal --no-default-features -- -D warnings
	cargo clippy --locked -p jadeseal-sm9 --no-default-features -- -D warnings
	cargo clippy --locked -p jadeseal-pki --no-default-features -- -D warnings
	cargo clippy --locked -p jadeseal-api --no-default-features -- -D warnings

test-rust: rust
	$(NEED) openssl openssl
	cargo test --locked --workspace
