TESTS += lint-stand-ins
STAND_INS := crates/token/stand-ins

.PHONY: token-tools lint-stand-ins
# SoftHSM, and what the stand-ins for vendors' libraries are built with.
token-tools:
ifeq ($(shell uname -s),Linux)
	@$(NEED) cc build-essential
	@$(NEED) openssl openssl
	@$(NEED) softhsm2-util softhsm2
	@$(NEED) /usr/include/p11-kit-1/p11-kit/pkcs11.h libp11-kit-dev
	@$(NEED) /usr/include/openssl/evp.h libssl-dev
endif

test-rust test-c test-java test-python test-python-oldest test-python-git: token-tools

lint-stand-ins: token-tools
	@for tool in clang-format clang-tidy shellcheck; do $(NEED) $$tool $$tool; done
	shellcheck $(STAND_INS)/make-device
	clang-format --style=file:bindings/c/.clang-format --dry-run -Werror $(STAND_INS)/*.[ch]
	$(C_TIDY) --checks='-clang-analyzer-*' $(STAND_INS)/*.c -- -D_GNU_SOURCE -isystem /usr/include/p11-kit-1
