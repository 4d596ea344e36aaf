TESTS += test-bank

.PHONY: test-bank
test-bank: bank-java bank-python bank-c test-bouncy-castle $(VENV)
	BANK_JAVA='$(BANK_JAVA)' BANK_PYTHON='$(BANK_PYTHON)' BANK_C='$(BANK_C)' \
		$(PYTHON) -m pytest -q examples/bank/tests
