TESTS += test-interop test-bouncy-castle
INTEROP := ../shared/interop
INTEROP_CASES := cases formats paths pkits

.PHONY: demo test-interop test-bouncy-castle
demo: release ## Build, then sign, verify, encrypt and decrypt a sample
	@examples/demo.sh target/release/jadeseal build/demo

test-interop: rust
ifeq ($(wildcard $(INTEROP)/check.py),)
	@echo "skipped: the interoperability cases of ../shared are absent"
else
	cargo build --locked --workspace --all-targets
	for cases in $(INTEROP_CASES); do \
		python3 $(INTEROP)/check.py target/debug/jadeseal --cases $(INTEROP)/$$cases.json; \
	done
	python3 $(INTEROP)/files.py target/debug/jadeseal
endif

# The Java provider's tests pin the peer's version, and their lint fetches it and covers this source.
test-bouncy-castle: rust lint-java
	cargo build --locked --workspace --all-targets
	rm -rf build/bouncy-castle
	$(MAVEN) -f bindings/java org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies \
		-DincludeGroupIds=org.bouncycastle -DoutputDirectory="$(CURDIR)/build/bouncy-castle"
	java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp 'build/bouncy-castle/*' \
		crates/cli/tests/java/BouncyCastleExchange.java target/debug/jadeseal build/bouncy-castle
