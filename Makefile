# Each part keeps its rules in its own part.mk. A part adds its checks to TESTS
# and its Python source folders to TYPED_PYTHON.
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
SHELL := bash
.SHELLFLAGS := -euo pipefail -c

# Cargo and CMake would otherwise look for a job server that recipes do not inherit.
unexport MAKEFLAGS MFLAGS

JOBS ?= 2
NEED := scripts/need
VENV := .venv/installed
PYTHON := .venv/bin/python
TESTS := lint-python lint-shell
TYPED_PYTHON :=
MISSING :=

include $(sort $(wildcard */part.mk */*/part.mk))

.PHONY: help test checks lint-python lint-shell
help: ## List the targets
	@grep -hE '^[a-z0-9-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 18

# A fresh build gains nothing from incremental compilation, and pays for its records.
test: export CARGO_INCREMENTAL ?= 0
test: rust ## Install what is missing, then lint and test everything
	@missing=$$(scripts/optional-tools | xargs); \
	$(MAKE) --no-print-directory --jobs=$(JOBS) --output-sync=target checks MISSING="$$missing"

checks: $(filter-out $(foreach tool,$(MISSING),$(NEEDS.$(tool))),$(TESTS))
	@$(foreach tool,$(MISSING),echo "skipped: $(NEEDS.$(tool)), for want of $(WANTS.$(tool))";)

$(VENV): scripts/requirements.txt
	python3 -c 'import ensurepip' 2>/dev/null || $(NEED) /usr/share/doc/python3-venv python3-venv
	python3 -m venv .venv
	$(PYTHON) -m pip install --quiet --disable-pip-version-check -r $<
	touch $@

lint-python: $(VENV)
	$(PYTHON) -m ruff format --check .
	$(PYTHON) -m ruff check .
	$(PYTHON) -m mypy $(TYPED_PYTHON)

lint-shell:
	$(NEED) shellcheck shellcheck
	shellcheck .ci/run $(NEED) scripts/optional-tools tools/fieldgen/fieldgen tiny/examples/firmware/sign-update \
		$(wildcard checks/*/*.sh examples/*.sh fuzz/*.sh)
