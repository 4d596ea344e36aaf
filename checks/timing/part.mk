TIMING_SECONDS ?= 10

.PHONY: timing
timing: rust ## Look for timing leaks by Welch's t-test; ROWS='sm4' picks by prefix
	cargo build --release --locked -p jadeseal-timing
	target/release/jadeseal-timing $(TIMING_SECONDS) $(ROWS)
