TESTS += lint-openssl test-openssl
TYPED_PYTHON += bindings/openssl/hosts

SSL := bindings/openssl
SSL_BUILD := build/openssl
SSL_HOSTS := $(CURDIR)/build/hosts
SSL_MODULE := $(SSL_BUILD)/jadeseal.so
SSL_CALLS := $(wildcard $(SSL)/tests/calls/*.[ch])
SSL_C := $(SSL_CALLS) $(SSL)/hosts/load.c $(SSL)/tests/hosts/taint.c
SSL_DIALECT := -std=c11 -D_DEFAULT_SOURCE -Wall -Wextra -Werror
SSL_JAVA := examples/tls/SmTls.java $(SSL)/tests/peers/JssePeer.java bench/tls/JsseSpeed.java
TONGSUO := $(SSL_HOSTS)/tongsuo/bin/openssl
OPENSSL4 := $(SSL_HOSTS)/openssl4/bin/openssl
NGINX := $(SSL_HOSTS)/nginx/usr/sbin/nginx
HANDSHAKES ?= 100000
# $(call ssl-host,NAME): the compiler's options for that host.
ssl-host = $(if $(filter system,$(1)),,-I$(SSL_HOSTS)/$(1)/include -L$(SSL_HOSTS)/$(1)/lib)

.PHONY: openssl-provider openssl-debug openssl-headers lint-openssl test-openssl
.PHONY: tls-hosts tls-java tls-example test-tls test-tls-soak bench-tls bench-jsse
openssl-provider: rust ## Build the OpenSSL provider, build/openssl/jadeseal.so
	cargo build --release --locked -p jadeseal-openssl
	install -D target/release/libjadeseal_openssl.so $(SSL_MODULE)

# The module with overflow checks, and the command line that makes certificates.
openssl-debug: rust
	cargo build --locked --workspace --all-targets

openssl-headers:
	@$(NEED) openssl openssl && $(NEED) /usr/include/openssl/evp.h libssl-dev

lint-openssl: openssl-headers
	@for tool in clang-format clang-tidy shellcheck valgrind; do $(NEED) $$tool $$tool; done
	@$(NEED) gofmt golang-go
	clang-format --style=file:bindings/c/.clang-format --dry-run -Werror $(SSL_C)
	$(C_TIDY) --checks='-clang-analyzer-*' $(filter %.c,$(SSL_C)) -- $(SSL_DIALECT)
	shellcheck $(SSL)/hosts/*.sh $(SSL)/hosts/*/*.sh examples/tls/*.sh
	gofmt -d $(SSL)/tests/peers | diff /dev/null -

$(SSL_BUILD)/calls-%: $(SSL_CALLS) | openssl-headers
	mkdir -p $(@D)
	gcc $(SSL_DIALECT) -g -fsanitize=address $(call ssl-host,$*) $(filter %.c,$^) -o $@ -lcrypto -pthread

test-openssl: openssl-debug $(SSL_BUILD)/calls-system $(VENV)
	MODULE=target/debug/libjadeseal_openssl.so $(PYTHON) -m pytest -q $(SSL)/tests/test_commands.py

$(TONGSUO): | rust
	@$(NEED) perl perl
	$(SSL)/hosts/tongsuo/build.sh $(SSL_HOSTS)/tongsuo

$(OPENSSL4):
	micromamba create -q -y -p $(SSL_HOSTS)/openssl4 -c conda-forge openssl=4.0.1

# Unpacked and not installed, which would start a public web server.
$(NGINX):
	mkdir -p $(SSL_HOSTS)/nginx
	cd $(SSL_HOSTS)/nginx && apt-get -qq download nginx && dpkg -x nginx_*.deb .

tls-hosts: $(TONGSUO) $(OPENSSL4) $(NGINX) ## Build Tongsuo, and fetch OpenSSL 4 and nginx

tls-example: openssl-provider release $(TONGSUO) $(NGINX) ## Serve RFC 8998 and TLCP on loopback, and fetch a page from each
	@examples/tls/run.sh target/release/jadeseal $(SSL_MODULE) $(SSL_HOSTS)/tongsuo $(NGINX) build/tls-example

$(SSL_BUILD)/calls-tongsuo $(SSL_BUILD)/calls-openssl4: | $(TONGSUO) $(OPENSSL4)

$(SSL_BUILD)/load-%: $(SSL)/hosts/load.c | $(TONGSUO) $(OPENSSL4)
	mkdir -p $(@D)
	gcc $(SSL_DIALECT) -O2 $(call ssl-host,$*) $< -o $@ -lssl -lcrypto

$(SSL_BUILD)/taint: $(SSL)/tests/hosts/taint.c | openssl-headers
	@$(NEED) valgrind valgrind
	gcc $(SSL_DIALECT) -g $< -o $@ -lcrypto

$(SSL_BUILD)/gmsm: $(wildcard $(SSL)/tests/peers/gmsm/*)
	@$(NEED) go golang-go
	cd $(SSL)/tests/peers/gmsm && go vet . && go build -o $(CURDIR)/$@ .

$(SSL_HOSTS)/vectors-system/evp_test: | openssl-headers
	$(SSL)/hosts/vectors.sh '' $(@D)

$(SSL_HOSTS)/vectors-openssl4/evp_test: | $(OPENSSL4)
	$(SSL)/hosts/vectors.sh experimental $(@D) $(SSL_HOSTS)/openssl4

$(SSL_HOSTS)/jars/%-jdk18on-1.87.jar: | jdk
	$(MAVEN) org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
		-Dartifact=org.bouncycastle:$*-jdk18on:1.87 -DoutputDirectory=$(@D)

tls-java: java $(foreach jar,bcprov bcutil bctls,$(SSL_HOSTS)/jars/$(jar)-jdk18on-1.87.jar)
	mkdir -p $(SSL_BUILD)/classes
	echo "-cp $(subst $() ,:,$(abspath $(JAVA_JAR) $(SSL_BUILD)/classes $(filter %.jar,$^)))" >$(SSL_BUILD)/java.args
	javac -J-XX:TieredStopAtLevel=1 -Xlint:all,-path -Werror @$(SSL_BUILD)/java.args -d $(SSL_BUILD)/classes $(SSL_JAVA)

SSL_SERVERS := openssl-provider openssl-debug tls-hosts $(SSL_BUILD)/load-tongsuo $(SSL_BUILD)/load-openssl4

test-tls: $(SSL_SERVERS) tls-java $(VENV) $(SSL_BUILD)/gmsm $(SSL_BUILD)/taint \
		$(foreach host,system openssl4 tongsuo,$(SSL_BUILD)/calls-$(host)) \
		$(foreach host,system openssl4,$(SSL_HOSTS)/vectors-$(host)/evp_test)
	HOSTS='system openssl4 tongsuo' $(PYTHON) -m pytest -q $(SSL)/tests
test-tls: ## Test the provider in every host, against every peer

test-tls-soak: $(SSL_SERVERS) $(VENV) ## Watch nginx's memory through HANDSHAKES=100000
	HANDSHAKES=$(HANDSHAKES) $(PYTHON) -m pytest -q -s $(SSL)/tests/hosts -k memory_level

bench-tls: $(SSL_SERVERS) ## Compare each host with and without the provider
	{ $(PRINT_CPU); python3 -m bench.tls.run; } $(call TO_MANUAL,TLS)

bench-jsse: tls-java openssl-debug ## Compare Bouncy Castle's JSSE with and without Jadeseal
	examples/tls/certificates.sh target/debug/jadeseal $(SSL_BUILD)/jsse
	@{ $(PRINT_CPU); for providers in stock jadeseal; do \
		printf -- '- '; java @$(SSL_BUILD)/java.args JsseSpeed $$providers $(SSL_BUILD)/jsse; \
	done; } $(call TO_MANUAL,JSSE)
