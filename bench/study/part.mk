TESTS += lint-study
STUDY := --locked --manifest-path bench/study/Cargo.toml --target-dir target
# The studied methods use the scalar assembly, so they are set beside a back end without IFMA.
STUDY_BACKEND ?= adx

.PHONY: study lint-study
study: rust ## Time other limbs, coordinates and methods beside ours
	cargo test --release $(STUDY)
	cargo build --release $(STUDY)
	{ $(PRINT_CPU); JADESEAL_BACKEND=portable32 target/release/jadeseal-study limbs; \
		JADESEAL_BACKEND=$(STUDY_BACKEND) target/release/jadeseal-study coordinates tables curves; \
	} $(call TO_MANUAL,The study)

lint-study: rust
	cargo fmt --check --manifest-path bench/study/Cargo.toml
	cargo clippy $(STUDY) --all-targets -- -D warnings
