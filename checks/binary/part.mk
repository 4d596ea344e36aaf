TESTS += test-residue
BINARY_CHECK := target/release/jadeseal-binary

.PHONY: binary-check test-residue steps bench-scrub
# Naming the API gives the core the features that the front ends do, so this links the very same build.
binary-check: rust
	cargo build --release --locked -p jadeseal-binary -p jadeseal-api --bin jadeseal-binary

test-residue: binary-check
	$(BINARY_CHECK) residue $(CASES)

steps: binary-check ## Step through the release build on different secrets; CASES='sm4' picks by prefix
	$(BINARY_CHECK) survey
	$(BINARY_CHECK) steps $(CASES)

bench-scrub: binary-check ## Time the wiping of the stack beside each operation
	$(BINARY_CHECK) cost $(CASES)
