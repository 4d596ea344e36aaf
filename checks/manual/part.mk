TESTS += test-manual
TYPED_PYTHON += checks/manual

.PHONY: test-manual
test-manual: $(VENV) ## Check the manual's links, and its Chinese pages' code
	$(PYTHON) -m pytest -q checks/manual
