# Each part keeps its rules in its own part.mk. A part adds its checks to TESTS
# and its Python source folders to TYPED_PYTHON.
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
SHELL := bash
.SHELLFLAGS := -euo pipefail -c

NEED := scripts/need
VENV := .venv/installed
PYTHON := .venv/bin/python
TESTS := lint-python
TYPED_PYTHON :=

include $(sort $(wildcard */part.mk */*/part.mk))

.PHONY: help test lint-python
help: ## List the targets
	@grep -hE '^[a-z0-9-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 18

test: $(TESTS) ## Install what is missing, then lint and test everything

$(VENV): scripts/requirements.txt
	python3 -c 'import ensurepip' 2>/dev/null || $(NEED) /usr/share/doc/python3-venv python3-venv
	python3 -m venv .venv
	$(PYTHON) -m pip install --quiet --disable-pip-version-check -r $<
	touch $@

lint-python: $(VENV)
	$(PYTHON) -m ruff format --check .
	$(PYTHON) -m ruff check .
	$(PYTHON) -m mypy $(TYPED_PYTHON)
