$(eval $(call check_program,store,$(call sources,tests/server),$(SERVER_PARTS) $(API) $(ENGINE),\
	libcjson sqlite3))
$(BUILD)/tests/store: private USES += $(LIBPQ)

# run_python(module and arguments), against this build's server.
run_python = @BUILD=$(BUILD) SANITIZE=$(SANITIZE) $(SYSTEM_PYTHON) -B -m $(1)

SERVER_TESTS := $(patsubst tests/server/test_%.py,test-server-%,$(wildcard tests/server/test_*.py))
TESTS += test-server

.PHONY: test-server $(SERVER_TESTS)
test-server: $(SERVER_TESTS)

$(SERVER_TESTS): test-server-%: $(SERVER)
	$(call run_python,unittest --quiet tests.server.test_$*)
