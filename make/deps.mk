# System libraries and tools: how to find them, and which Debian or Ubuntu packages hold them.

# Libraries, by their pkg-config names. termbox ships no pkg-config file.
LIBRARIES := libmicrohttpd libcjson uuid sqlite3 libcurl check
library_cflags = $(call pkg_config,--cflags,$(1))
library_flags = $(call pkg_config,--libs,$(1)) $(if $(filter termbox,$(1)),-ltermbox)
pkg_config = $(if $(filter-out termbox,$(2)),$(shell pkg-config $(1) $(filter-out termbox,$(2))))

# The oldest versions that the build accepts. They are Ubuntu 22.04's, and tests/oldest runs them.
OLDEST_libmicrohttpd := 0.9.75
OLDEST_libcjson := 1.7.15
OLDEST_sqlite3 := 3.37
OLDEST_libpq := 14
OLDEST_libcurl := 7.81
OLDEST_check := 0.15

SERVER_PACKAGES := gcc libc6-dev pkg-config libmicrohttpd-dev libcjson-dev uuid-dev \
	libsqlite3-dev libpq-dev curl jq
CLIENT_PACKAGES := libtermbox-dev libcurl4-openssl-dev
TEST_PACKAGES := check sqlite3 tmux ncurses-term procps python3 python3-jsonschema python3-yaml
LINT_PACKAGES := clang clang-format clang-tidy python3-dev shellcheck

# `make deps GOAL` installs what GOAL needs: PACKAGES_FOR_GOAL if set, or else all for the tests.
PACKAGES_FOR_all := $(SERVER_PACKAGES) $(CLIENT_PACKAGES)
PACKAGES_FOR_server := $(SERVER_PACKAGES)
PACKAGES_FOR_run := $(SERVER_PACKAGES)
PACKAGES_FOR_play := $(PACKAGES_FOR_all)
PACKAGES_FOR_test := $(PACKAGES_FOR_all) $(TEST_PACKAGES)
PACKAGES_FOR_lint := $(PACKAGES_FOR_test) $(LINT_PACKAGES)
GOALS := $(or $(filter-out deps,$(MAKECMDGOALS)),test)
PACKAGES = $(sort $(foreach goal,$(GOALS),$(or $(PACKAGES_FOR_$(goal)),$(PACKAGES_FOR_test))))

.PHONY: deps need-compiler need-libpq need-termbox $(addprefix need-,$(LIBRARIES))

deps: ## Install the system packages that the other goals on the line need (Debian, Ubuntu)
	@$(UNBUFFERED)make/install-packages $(foreach package,$(PACKAGES),'$(package)')

# missing(what): stops make with one line. Being phony, a need-* target waits for `deps` under -j.
missing = $(error $(1) is missing: run `make deps $(or $(MAKECMDGOALS),all)`)
succeeds = $(shell $(1) >/dev/null 2>&1 && echo yes)
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

need-compiler: $(AFTER_DEPS)
	@: $(if $(call succeeds,$(CC) --version),,$(call missing,A C compiler))

# refuse_old(library, advice): stops make with one line if the library is older than its OLDEST_*.
refuse_old = $(if $(call succeeds,pkg-config --atleast-version=$(or $(OLDEST_$(1)),0) $(1)),,\
	$(error The library $(1) is $(shell pkg-config --modversion $(1)), but must be $(OLDEST_$(1)) \
	or later: $(or $(2),see docs/installing.md)))

$(addprefix need-,$(LIBRARIES)): need-%: $(AFTER_DEPS)
	@: $(if $(call succeeds,pkg-config --exists $*),$(call refuse_old,$*),$(call missing,The library $*))

need-libpq: $(AFTER_DEPS)
	@: $(if $(LIBPQ),$(call refuse_old,libpq,`make LIBPQ=` builds without PostgreSQL))

need-termbox: need-compiler
	@: $(if $(call succeeds,$(CC) $(CPPFLAGS) -E -include termbox.h -x c /dev/null),,\
		$(call missing,The library termbox))

# need-tool-NAME: a program on the PATH.
need-tool-%: $(AFTER_DEPS)
	@: $(if $(call succeeds,command -v $*),,$(call missing,The program $*))
