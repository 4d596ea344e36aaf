TESTS += test-rust-surface test-features
TYPED_PYTHON += checks/surface

.PHONY: test-features rust-docs test-rust-surface generate generate-rust-surface
rust-docs: rust
	RUSTDOCFLAGS='-D warnings' cargo doc --quiet --locked --no-deps --features jadeseal/rayon,jadeseal-api/tokens \
		-p jadeseal -p jadeseal-pki -p jadeseal-seal -p jadeseal-sm9 -p jadeseal-token -p jadeseal-api

test-rust-surface: rust-docs
	python3 checks/surface/rust.py target/doc

test-features:
	python3 checks/surface/features.py

generate: generate-rust-surface
generate-rust-surface: rust-docs
	python3 checks/surface/rust.py target/doc --record
