TESTS += test-java
# Maven's runs are too short to repay the optimising compiler.
MAVEN := MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC $${MAVEN_OPTS:-}" mvn --batch-mode --quiet
# NativePlatform.java derives the same name.
JAVA_PLATFORM := $(shell uname -sm | tr 'A-Z ' 'a-z-' | sed s/arm64/aarch64/)
JAVA_PLATFORM := $(JAVA_PLATFORM)$(if $(findstring ld-musl,$(shell ldd /bin/sh 2>&1)),-musl)
JAVA_LIBRARY := libjadeseal_jni.$(if $(filter darwin-%,$(JAVA_PLATFORM)),dylib,so)
JAVA_JAR := bindings/java/target/jadeseal-$(shell sed -n 's|^  <version>\(.*\)</version>|\1|p' bindings/java/pom.xml).jar
JDK25 ?= $(firstword $(wildcard /usr/lib/jvm/*-25-*) $(CURDIR)/build/java/jdk-25)

# The example's runs are short too.
BANK_JAVA := java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED \
	-cp $(CURDIR)/$(JAVA_JAR):$(CURDIR)/build/java/bank Bank

.PHONY: jdk java java-install bank-java lint-java test-java test-java-8
jdk:
	@$(NEED) javac default-jdk-headless
	@$(NEED) mvn maven

$(CURDIR)/build/java/jdk-%/bin/java:
	@command -v micromamba >/dev/null || { echo "JDK $* is missing: install micromamba to fetch it" >&2; exit 1; }
	micromamba create -q -y -p $(CURDIR)/build/java/jdk-$* -c conda-forge openjdk=$*

java: rust jdk ## Build bindings/java/target/jadeseal-VERSION.jar
	cargo build --release --locked -p jadeseal-jni
	mkdir -p build/java/native/$(JAVA_PLATFORM)
	cp -p target/release/$(JAVA_LIBRARY) build/java/native/$(JAVA_PLATFORM)/
	$(MAVEN) -f bindings/java -Dmaven.test.skip package

java-install: java ## Put that jar in the local Maven repository
	$(MAVEN) -f bindings/java -Dmaven.test.skip install

bank-java: java
	javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror -cp $(JAVA_JAR) -d build/java/bank examples/bank/Bank.java

# Checkstyle covers all the Java in the checkout, and warnings fail every compilation.
lint-java: bench-java-build
	$(MAVEN) -f bindings/java checkstyle:check compiler:testCompile

# The manual and the use of native memory are checked on one JDK.
test-java: lint-java ## Lint and test Java, on the default JDK and on JDK25=DIRECTORY
	$(MAVEN) -f bindings/java surefire:test
	@if [[ '$(origin JDK25)' == file && ! -x $(JDK25)/bin/java ]] && \
		! micromamba create -qy -p $(JDK25) -c conda-forge openjdk=25 2>/dev/null; then \
		echo "skipped: the tests on JDK 25, since neither /usr/lib/jvm nor micromamba supplied it"; exit; \
	fi; \
	$(MAVEN) -f bindings/java -Djvm=$(JDK25)/bin/java '-Dtest=*Test,!ManualTest' -DexcludedGroups=memory surefire:test

# JUnit's tests need JDK 17, so this runs one program in their place.
test-java-8: java $(CURDIR)/build/java/jdk-8/bin/java ## Run the jar on Java 8
	javac --release 8 -cp $(JAVA_JAR) -d build/java/hello bindings/java/src/test/java/org/jadeseal/Hello.java
	build/java/jdk-8/bin/java -cp $(JAVA_JAR):build/java/hello org.jadeseal.Hello | grep -x 'verified true'
