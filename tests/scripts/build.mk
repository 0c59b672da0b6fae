# Debian's own Python, which sees the packages that `make deps` installs.
SYSTEM_PYTHON ?= /usr/bin/python3

SCRIPT_TESTS := $(patsubst tests/scripts/test_%.sh,test-script-%,$(wildcard tests/scripts/test_*.sh))
TESTS += test-scripts

.PHONY: test-scripts $(SCRIPT_TESTS)
test-scripts: $(SCRIPT_TESTS)

$(SCRIPT_TESTS): test-script-%: $(SERVER) need-tool-curl need-tool-jq
	@BUILD=$(BUILD) PYTHON=$(SYSTEM_PYTHON) tests/scripts/test_$*.sh
