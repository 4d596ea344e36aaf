# The packages of a release. TARGETS names some of the platforms in platforms.py, where all would be built.
TYPED_PYTHON += packages
TESTS += lint-packages

CROSS := $(CURDIR)/build/cross
CROSS_RUST_VERSION := 1.95.0
CROSS_RUST := $(CROSS)/rust-$(CROSS_RUST_VERSION)
CROSS_TOOLS := $(CROSS)/venv/installed
WITH_CROSS := PATH="$(CROSS_RUST)/bin:$(CROSS)/venv/bin:$$PATH"
# The tests check each package against this machine's own command line.
DIST_TARGETS := $(if $(TARGETS),$(sort linux-x86_64 $(TARGETS)))

include packages/tests/hosts.mk

.PHONY: dist test-dist bench-dist lint-packages
lint-packages:
	@for tool in clang-format shellcheck; do $(NEED) $$tool $$tool; done
	clang-format --style=file:bindings/c/.clang-format --dry-run -Werror packages/tests/programs/*.c
	shellcheck packages/*.sh packages/tests/*.sh

# conda-forge serves where rustup cannot download.
$(CROSS_RUST)/bin/cargo:
	mkdir -p $(CROSS)
	if rustup toolchain install $(CROSS_RUST_VERSION) --no-self-update --profile minimal --component rust-src; then \
		ln -sfn "$$(rustc +$(CROSS_RUST_VERSION) --print sysroot)" $(CROSS_RUST); \
	else \
		micromamba create -qy -p $(CROSS_RUST) -c conda-forge \
			rust=$(CROSS_RUST_VERSION) rust-src=$(CROSS_RUST_VERSION); \
	fi

$(CROSS_TOOLS): packages/requirements.txt
	python3 -c 'import ensurepip' 2>/dev/null || $(NEED) /usr/share/doc/python3-venv python3-venv
	python3 -m venv $(@D)
	$(@D)/bin/python $(PY_INSTALL) $(PY_PINS) -r $<
	touch $@

dist: rust jdk js $(CROSS_RUST)/bin/cargo $(CROSS_TOOLS) ## Build every platform's packages in build/dist
	$(WITH_CROSS) python -m packages.compile $(DIST_TARGETS)
	$(WITH_CROSS) python -m packages.assemble $(DIST_TARGETS)

DIST_HOSTS := $(addprefix hosts-,$(filter $(RUN_PLATFORMS),$(or $(DIST_TARGETS),$(RUN_PLATFORMS))))
test-dist: dist $(DIST_HOSTS) ## Install and run those packages, with emulators for other systems
	@for tool in cmake openssl; do $(NEED) $$tool $$tool; done
	$(WITH_CROSS) JADESEAL_TARGETS='$(DIST_TARGETS)' python -m pytest -q packages/tests

bench-dist: release $(CROSS_RUST)/bin/cargo $(CROSS_TOOLS) ## Compare the packaged command line's speed with a native build's
	$(WITH_CROSS) python -m packages.compile linux-x86_64
	$(WITH_CROSS) python -m packages.speed
