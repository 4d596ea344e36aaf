JAVA_ROUNDS ?= 30
JAVA_TURN ?= 50
JAVA_SIZES := 128,256,1024,1048576
JAVA_ROWS ?= $(foreach work,sign verify,$(foreach curve,SM2 P256 SECP256K1,$(work)-$(curve)-$(JAVA_SIZES))) \
	reverify-SM2-128 decrypt-SM2-128 gcm-SM4-128,16384 batch generate compressed uncompressed
BENCH_MAVEN = $(MAVEN) -f bench/java -Djadeseal.jar="$(CURDIR)/$(JAVA_JAR)"
BENCH_JAVA = java -Drounds=$(JAVA_ROUNDS) -Dturn=$(JAVA_TURN) -cp 'bench/java/target/classes:bench/java/target/dependency/*'

.PHONY: bench-java bench-java-against bench-java-build
bench-java-build: java
	rm -rf bench/java/target
	$(BENCH_MAVEN) compiler:compile

# A JVM for each row, so that one row's type profiles do not slow the next.
bench-java: bench-java-build ## Compare JCA providers; JAVA_ROWS=sign-SM2-128 picks rows
	$(BENCH_MAVEN) dependency:copy-dependencies
	@{ $(PRINT_CPU); printf '| Work, algorithm and bytes | Jadeseal | Others, and our ratio to each |\n|---|--:|---|\n'; \
		for row in $(JAVA_ROWS); do $(BENCH_JAVA) org.jadeseal.bench.Compare $$row; done; \
	} $(if $(filter file,$(origin JAVA_ROWS)),$(call TO_MANUAL,Java))

build/java/commit-%.jar:
	mkdir -p build/java/commit-$*
	git archive $* | tar -x -C build/java/commit-$*
	$(MAKE) -C build/java/commit-$* java
	cp build/java/commit-$*/bindings/java/target/jadeseal-*.jar $@

bench-java-against: bench-java-build $(JAVA_OLD:%=build/java/commit-%.jar) ## Compare the jar with that of JAVA_OLD=COMMIT
	$(if $(JAVA_OLD),,$(error JAVA_OLD must name a commit))
	$(BENCH_MAVEN) dependency:copy-dependencies
	@for row in $(JAVA_ROWS); do \
		$(BENCH_JAVA) org.jadeseal.bench.CompareJars $$row build/java/commit-$(JAVA_OLD).jar $(JAVA_JAR); \
	done
