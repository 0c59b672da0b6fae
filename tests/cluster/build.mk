CLUSTER := $(BUILD)/tests/cluster
CLUSTER_PACKAGES := $(PACKAGES_FOR_test) postgresql haproxy
PACKAGES_FOR_test-cluster := $(CLUSTER_PACKAGES)
PACKAGES_FOR_fixtures-postgres := $(CLUSTER_PACKAGES)

# The store's own suite, with a site in PostgreSQL.
$(eval $(call uses,$(CLUSTER)/store $(call objects,tests/cluster/store_site.c),check))
$(eval $(call uses,$(CLUSTER)/store,libcjson sqlite3))
$(CLUSTER)/store: private USES += $(LIBPQ)
$(CLUSTER)/store: $(call objects,tests/server/test_store.c tests/cluster/store_site.c \
		tests/support/runner.c) $(SERVER_PARTS) $(API) $(ENGINE)
	$(link)

# The server as it is built where libpq is missing: open.c alone chooses whether to link that store.
$(CLUSTER)/open.o: server/store/open.c $(SERVER_PARTS)
	@mkdir -p $(@D)
	$(call show,compile) $(CC) $(LANGUAGE) $(WARNINGS) $(SANITIZERS) $(CFLAGS) -c $< -o $@
	@$(CC) $(LANGUAGE) $(WARNINGS) -fsyntax-only $(call sources,server/store/postgres)
$(eval $(call uses,$(CLUSTER)/server-without-libpq,$(SERVER_LIBRARIES)))
$(CLUSTER)/server-without-libpq: $(call objects,server/main.c) $(CLUSTER)/open.o $(SERVER_PARTS) \
		$(API) $(ENGINE)
	$(link)

CLUSTER_TESTS := $(patsubst tests/cluster/test_%.py,test-cluster-%,$(wildcard tests/cluster/test_*.py))
.PHONY: test-cluster $(CLUSTER_TESTS) test-compose fixtures-postgres

test-cluster: $(CLUSTER_TESTS) test-compose ## Test two servers on their own PostgreSQL, behind HAProxy

test-cluster-faults: $(BUILD)/twelvedeep-bot
test-cluster-store: $(CLUSTER)/store $(CLUSTER)/server-without-libpq
$(CLUSTER_TESTS): test-cluster-%: $(SERVER)
	$(call run_python,unittest --quiet tests.cluster.test_$*)

test-compose: $(AFTER_DEPS)
	@BUILD=$(BUILD) tests/cluster/test_compose.sh

fixtures-postgres: $(SERVER) ## Write this version's PostgreSQL dump; a released version's must never change
	$(call run_python,tests.cluster.write_fixture)
