TESTS += test-model
TYPED_PYTHON += model

.PHONY: test-model
test-model: $(VENV)
	$(PYTHON) -m pytest -q model
