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

# The server, with further migrations from its environment.
MIGRATING_SERVER := $(BUILD)/tests/migrating-server
$(eval $(call uses,$(MIGRATING_SERVER),$(SERVER_LIBRARIES)))
$(MIGRATING_SERVER): private USES += $(LIBPQ)
$(MIGRATING_SERVER): private override LDFLAGS += -Wl,--wrap=store_open
$(MIGRATING_SERVER): $(call objects,server/main.c tests/fixtures/extra_migrations.c) \
		$(SERVER_PARTS) $(API) $(ENGINE)
	$(link)

test-server-sharing test-server-scorecards test-cluster-names test-cluster-scorecards: $(BUILD)/twelvedeep-bot
test-server-mcp_program: $(MCP)
test-server-migrations test-cluster-migrations: $(MIGRATING_SERVER)
