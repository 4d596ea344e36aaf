RUST_PEERS := aws-lc-rs graviola libsecp256k1
PEERS += $(RUST_PEERS)

# One program, which tells from its own name which library to time.
build/bench/cargo/release/jadeseal-peers: $(wildcard bench/peers/rust/src/*.rs) bench/peers/rust/Cargo.lock
	cargo build --release --locked --manifest-path bench/peers/rust/Cargo.toml --target-dir build/bench/cargo

$(RUST_PEERS:%=build/bench/%): build/bench/cargo/release/jadeseal-peers
	cp $< $@
