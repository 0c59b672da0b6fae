# Ubuntu 22.04's compiler, libraries, Python and tools. cJSON, termbox, check and libuuid come from
# the system, and the rest from conda-forge.
OLDEST := $(abspath $(BUILD)/oldest)
OLDEST_CHECKS ?= all test test-python
PACKAGES_FOR_test-oldest = $(PACKAGES_FOR_test) gcc-11 git

# Two environments, because Python brings a newer SQLite that would overwrite the one asked for.
$(OLDEST)/libraries/ready: private CONTENTS := libmicrohttpd=$(OLDEST_libmicrohttpd) \
	sqlite=$(OLDEST_sqlite3) libpq=$(OLDEST_libpq) libcurl=$(OLDEST_libcurl) curl jq=1.6 tmux=3.2a
$(OLDEST)/python/ready: private CONTENTS := python=3.10 jsonschema=3.2 pyyaml=5.4 numpy=1.24 \
	gymnasium openai=1.68 pip pytest 'setuptools>=70.1'

OLDEST_READY := $(OLDEST)/libraries/ready $(OLDEST)/python/ready
$(OLDEST_READY): tests/oldest/build.mk make/deps.mk | need-tool-micromamba
	@rm -rf $(@D)
	$(call show,install) micromamba create --yes --quiet --prefix $(@D) --channel conda-forge $(CONTENTS)
	@touch $@

# One at a time, because they share micromamba's cache.
$(OLDEST)/python/ready: | $(OLDEST)/libraries/ready

# Ubuntu's gcc hardens by default, which brings warnings and checks that Debian's does not. Of pip's
# ways to compile the package, one is enough here.
OLDEST_SETTINGS = BUILD=$(BUILD)/oldest WERROR=1 CC='gcc-11 -fstack-protector-strong' \
	CPPFLAGS='-D_FORTIFY_SOURCE=2 -Wformat-security' CFLAGS=-O2 \
	LDFLAGS=-Wl,-rpath,$(OLDEST)/libraries/lib SYSTEM_PYTHON=$(OLDEST)/python/bin/python \
	AGENT_PYTHON=$(OLDEST)/python/bin/python AGENT_PYTHON_READY= \
	PYTEST_FLAGS='-k "not git_url"'

.PHONY: test-oldest test-too-old
test-oldest: $(OLDEST_READY) need-tool-gcc-11 ## Build and test with the oldest compiler, libraries and Python
	@PATH="$(OLDEST)/libraries/bin:$(OLDEST)/python/bin:$$PATH" \
		PKG_CONFIG_PATH=$(OLDEST)/libraries/lib/pkgconfig $(MAKE) $(OLDEST_CHECKS) $(OLDEST_SETTINGS)

TESTS += test-too-old
test-too-old: $(addprefix need-,$(LIBRARIES)) need-termbox
	@tests/oldest/test_too_old.sh
