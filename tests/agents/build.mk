TESTS += test-mcp

.PHONY: test-mcp
test-mcp: $(SERVER) need-tool-curl need-tool-jq
	@BUILD=$(BUILD) tests/agents/test_mcp.sh

# The rest needs tools from outside, which go here on first use.
AGENT_TOOLS ?= build/agent-tools
AGENT_PYTHON := $(AGENT_TOOLS)/python/bin/python
AGENT_PYTHON_READY := $(AGENT_TOOLS)/python/ready
AGENT_NODE := $(AGENT_TOOLS)/typescript
AGENT_SETTINGS = TWELVEDEEP_PROGRAM=$(abspath $(SERVER)) PYTHONPATH=$(abspath $(BUILD)/python) \
	PYTHONDONTWRITEBYTECODE=1 REPOSITORY=$(CURDIR)
REFERENCE_GAMES := $(BUILD)/tests/agents/reference_games
AGENT_CHECKS := lint-python test-python test-native-sanitized test-openapi test-typescript
PACKAGES_FOR_test-agents = $(PACKAGES_FOR_test) git python3-venv python3-dev \
	$(if $(call succeeds,command -v npm),,nodejs npm)

.PHONY: test-agents bench-vector $(AGENT_CHECKS)
test-agents: $(AGENT_CHECKS) ## Test MCP, Python, Gymnasium and OpenAPI with outside tools

$(AGENT_PYTHON_READY): tests/agents/requirements.txt tests/agents/install-python | $(AFTER_DEPS)
	$(call show,install) tests/agents/install-python $(@D) && touch $@

$(AGENT_NODE)/ready: $(addprefix tests/agents/typescript/,package.json package-lock.json) | need-tool-npm
	@mkdir -p $(@D) && cp $^ $(@D)
	$(call show,install) cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

$(eval $(call uses,$(REFERENCE_GAMES),libcjson))
$(REFERENCE_GAMES): $(call objects,tests/agents/reference_games.c) $(BOT_LIBRARY) $(API) $(ENGINE)
	$(link)

# The package as pip would build it, but with links to its Python. Warnings count where each file
# is compiled, and not in the guesses of the link-time optimiser.
PACKAGE := $(BUILD)/python/twelvedeep
NATIVE_SOURCES = $(shell find engine api agents/bot agents/native -name '*.[ch]')

$(PACKAGE)/compiled: agents/python/setup.py $(NATIVE_SOURCES) $(AGENT_PYTHON_READY) | need-compiler
	@rm -f $(@D)/*.so
	$(call show,build) cd agents/python && CC='$(CC)' LDSHARED='$(CC) -shared -w $(SANITIZERS)' \
		CFLAGS='$(CFLAGS) $(SANITIZERS) $(WARNINGS) -Wno-unused-command-line-argument' \
		$(abspath $(AGENT_PYTHON)) setup.py --quiet build_ext --force \
		--build-lib $(abspath $(BUILD)/python) --build-temp $(abspath $(BUILD)/python-objects)
	@ls $(@D)/_native*.so >$@

.PHONY: python-package test-native
python-package: $(PACKAGE)/compiled
	@ln -sf $(abspath $(filter-out %__pycache__,$(wildcard agents/python/twelvedeep/*))) $(PACKAGE)

PYTEST_FLAGS := --quiet --tb=short --durations=3 -p no:cacheprovider -W error
PYTEST = $(AGENT_PYTHON) -m pytest $(PYTEST_FLAGS)

# Python itself frees too little at its exit for leaks to be told apart.
test-native: python-package
	@$(AGENT_SETTINGS) $(if $(SANITIZE),PYTHONMALLOC=malloc ASAN_OPTIONS=detect_leaks=0 \
		LD_PRELOAD=$$($(CC) -print-file-name=libasan.so)) $(PYTEST) --capture=sys tests/agents/test_native*.py

test-native-sanitized: $(AGENT_PYTHON_READY)
	$(MAKE) test-native SANITIZE=1 BUILD=$(BUILD)/sanitized CC=gcc CFLAGS='-O1 -g -fno-omit-frame-pointer'

lint-python: $(AGENT_PYTHON_READY) ## Run ruff on all Python, and mypy on the package and examples
	$(AGENT_PYTHON) -m ruff check --quiet
	$(AGENT_PYTHON) -m ruff format --quiet --diff
	$(AGENT_PYTHON) -m mypy --strict --cache-dir $(AGENT_TOOLS)/mypy agents/python/twelvedeep agents/examples/*.py

test-python: python-package $(SERVER) $(REFERENCE_GAMES) need-tool-git need-tool-curl need-tool-jq
	@$(AGENT_SETTINGS) $(PYTEST) tests/agents --ignore tests/agents/learning $(PYTEST_FLAGS)

test-openapi: $(AGENT_PYTHON_READY)
	$(AGENT_PYTHON) -m openapi_spec_validator openapi.yaml

test-typescript: $(AGENT_NODE)/ready $(SERVER) $(MCP)
	@rm -rf $(AGENT_NODE)/*.ts $(AGENT_NODE)/out
	@cp tests/agents/typescript/*.ts tests/agents/typescript/tsconfig.json $(AGENT_NODE)
	@cd $(AGENT_NODE) && node_modules/.bin/openapi-typescript $(CURDIR)/openapi.yaml --output api.ts
	cd $(AGENT_NODE) && node_modules/.bin/tsc
	@cd $(AGENT_NODE) && $(AGENT_SETTINGS) node --test --test-reporter=spec out/*.test.js

bench-vector: python-package $(SERVER) ## Measure the Gymnasium vector environment
	@$(AGENT_SETTINGS) $(AGENT_PYTHON) tests/agents/bench_vector.py $(ARGS)

include tests/agents/learning/build.mk
