SERVER := $(BUILD)/twelvedeep-server
PROGRAMS += $(SERVER)

# All but main(), so that tests can link the parts.
SERVER_PARTS := $(BUILD)/libserver.a
SERVER_LIBRARIES := libmicrohttpd libcjson uuid sqlite3
OPENAPI_SOURCE := $(BUILD)/generated/openapi.c
PAGE_SOURCE := $(BUILD)/generated/page_files.c
PAGE_FILES := $(sort $(foreach type,html css js svg,$(wildcard web/*.$(type) web/*/*.$(type))))

$(eval $(call uses,$(call objects,$(call sources,server/http)),libmicrohttpd))
$(eval $(call uses,$(call objects,server/base/entropy.c),uuid))
$(eval $(call uses,$(call objects,server/store/sqlite/sql.c),sqlite3))
$(eval $(call uses,$(SERVER),$(SERVER_LIBRARIES)))

# libpq is optional, and `make LIBPQ=` leaves it out. It is looked for late, after any `make deps`.
LIBPQ = $(if $(call succeeds,pkg-config --exists libpq),libpq)
LIBPQ_FLAGS = $(if $(LIBPQ),-DWITH_LIBPQ $(call library_cflags,libpq))
LIBPQ_SOURCES := $(call sources,server/store/postgres/libpq)
$(call objects,server/store/open.c $(LIBPQ_SOURCES)): private FLAGS += $(LIBPQ_FLAGS)
$(call objects,$(call sources,server/store/postgres)): | need-libpq
tidy/server/store/%: TIDY_FLAGS += $(LIBPQ_FLAGS)
$(SERVER): private USES += $(LIBPQ)

$(OPENAPI_SOURCE): openapi.yaml
	@mkdir -p $(@D)
	$(call show,embed) { echo '#include <stddef.h>'; echo 'const unsigned char OPENAPI_YAML[] = {'; \
		od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; \
		echo '}; const size_t OPENAPI_YAML_SIZE = sizeof OPENAPI_YAML;'; } >$@

# It depends on the folders too, so that a file that is removed leaves the table.
$(PAGE_SOURCE): make/embed-page $(PAGE_FILES) $(sort $(dir $(PAGE_FILES)))
	@mkdir -p $(@D)
	$(call show,embed) make/embed-page $(PAGE_FILES) >$@

$(SERVER_PARTS): $(call objects,$(filter-out server/main.c,$(call sources,server)) $(OPENAPI_SOURCE) \
		$(PAGE_SOURCE))
	$(archive)

$(SERVER): $(call objects,server/main.c) $(SERVER_PARTS) $(API) $(ENGINE)
	$(link)

.PHONY: server run

server: $(SERVER) ## Build only the server

run: $(SERVER) ## Build and start the server; ARGS='--port 9000' passes flags
	@exec $(SERVER) $(ARGS)
