TESTS += test-interop test-bouncy-castle
INTEROP := ../shared/interop/check.py
INTEROP_GROUPS := pki batch sm2 ecdsa sm4

.PHONY: demo test-interop test-bouncy-castle
demo: release ## Build, then sign, verify, encrypt and decrypt a sample
	@examples/demo.sh target/release/jadeseal build/demo

test-interop: rust
ifeq ($(wildcard $(INTEROP)),)
	@echo "skipped: the interoperability cases of ../shared are absent"
else
	cargo build --locked --workspace --all-targets
	python3 $(INTEROP) target/debug/jadeseal $(INTEROP_GROUPS)
endif

# The Java provider's tests pin the peer's version, and their lint fetches it and covers this source.
test-bouncy-castle: rust lint-java
	cargo build --locked --workspace --all-targets
	rm -rf build/bouncy-castle
	$(MAVEN) -f bindings/java org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies \
		-DincludeGroupIds=org.bouncycastle -DoutputDirectory="$(CURDIR)/build/bouncy-castle"
	java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp 'build/bouncy-castle/*' \
		crates/cli/tests/java/BouncyCastleExchange.java target/debug/jadeseal build/bouncy-castle
