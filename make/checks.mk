# Tests and linters. A folder under tests/ adds its phony targets to TESTS in its build.mk.

.PHONY: test test-sanitized lint lint-format lint-shell format

# These spend much of their time waiting. So the programs are built before anything else, and then
# these run while the other tests are compiled.
WAITING_TESTS := test-terminal test-soak test-server
ifneq ($(filter test,$(MAKECMDGOALS)),)
$(TESTS) $(SERVER_TESTS) $(SCRIPT_TESTS) $(call objects,$(call sources,tests)): | $(PROGRAMS)
endif

test: $(WAITING_TESTS) $(TESTS) ## Run the tests

test-sanitized: $(AFTER_DEPS) ## Run the tests under AddressSanitizer and UBSan
	$(MAKE) test SANITIZE=1 BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g -fno-omit-frame-pointer'

CODE_FOLDERS := $(wildcard engine api remote server client agents tests docker make .ci)
find_code = $(sort $(shell find $(CODE_FOLDERS) -name node_modules -prune -o -type f $(1) -print))
C_FILES = $(call find_code,-name '*.[ch]')
SHELL_FILES = $(shell grep -lE '^.(!/.*[/ ](ba)?sh$$| shellcheck shell=)' $(call find_code,))
TIDY_TARGETS := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
.PHONY: $(TIDY_TARGETS)

lint: lint-format lint-shell $(TIDY_TARGETS) ## Run clang-format, clang-tidy and shellcheck

lint-format: need-tool-clang-format
	@echo '  clang-format'; clang-format --dry-run --Werror $(C_FILES)

lint-shell: need-tool-shellcheck
	@echo '  shellcheck'; shellcheck --external-sources $(SHELL_FILES)

# The analyzer's own limit, 225000 states for each function, takes over twice as long.
TIDY_STATES ?= 60000

$(TIDY_TARGETS): tidy/%: need-tool-clang-tidy
	@echo '  clang-tidy $*'; report=$$(clang-tidy --quiet $* -- $(LANGUAGE) -Iengine/src $(TIDY_FLAGS) \
		-Xclang -analyzer-config -Xclang max-nodes=$(TIDY_STATES) \
		$(call library_cflags,$(LIBRARIES)) 2>&1) || { echo "$$report"; exit 1; }

$(filter tidy/agents/native/%,$(TIDY_TARGETS)): private TIDY_FLAGS = \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags python3))

format: need-tool-clang-format ## Reformat the C code
	@clang-format -i $(C_FILES)
