TESTS += test-mcp

.PHONY: test-mcp
test-mcp: $(SERVER) need-tool-curl need-tool-jq
	@BUILD=$(BUILD) tests/agents/test_mcp.sh

# The rest needs tools from outside, which go here on first use.
AGENT_TOOLS ?= build/agent-tools
AGENT_PYTHON := $(AGENT_TOOLS)/python/bin/python
AGENT_PYTHON_READY := $(AGENT_TOOLS)/python/ready
AGENT_NODE := $(AGENT_TOOLS)/typescript
AGENT_SETTINGS = TWELVEDEEP_PROGRAM=$(abspath $(SERVER)) PYTHONPATH=$(CURDIR)/agents/python \
	PYTHONDONTWRITEBYTECODE=1 REPOSITORY=$(CURDIR)
REFERENCE_GAMES := $(BUILD)/tests/agents/reference_games
AGENT_CHECKS := lint-python test-python test-openapi test-typescript
PACKAGES_FOR_test-agents = $(PACKAGES_FOR_test) git python3-venv \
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

lint-python: $(AGENT_PYTHON_READY) ## Run ruff on all Python, and mypy on the package and examples
	$(AGENT_PYTHON) -m ruff check --quiet
	$(AGENT_PYTHON) -m ruff format --quiet --diff
	$(AGENT_PYTHON) -m mypy --strict --cache-dir $(AGENT_TOOLS)/mypy agents/python/twelvedeep agents/examples

test-python: $(AGENT_PYTHON_READY) $(SERVER) $(REFERENCE_GAMES) need-tool-git need-tool-curl need-tool-jq
	@$(AGENT_SETTINGS) $(AGENT_PYTHON) -m pytest --quiet --tb=short --durations=3 -p no:cacheprovider -W error tests/agents

test-openapi: $(AGENT_PYTHON_READY)
	$(AGENT_PYTHON) -m openapi_spec_validator openapi.yaml

test-typescript: $(AGENT_NODE)/ready $(SERVER) $(MCP)
	@rm -rf $(AGENT_NODE)/*.ts $(AGENT_NODE)/out
	@cp tests/agents/typescript/*.ts tests/agents/typescript/tsconfig.json $(AGENT_NODE)
	@cd $(AGENT_NODE) && node_modules/.bin/openapi-typescript $(CURDIR)/openapi.yaml --output api.ts
	cd $(AGENT_NODE) && node_modules/.bin/tsc
	@cd $(AGENT_NODE) && $(AGENT_SETTINGS) node --test --test-reporter=spec out/*.test.js

bench-vector: $(AGENT_PYTHON_READY) $(SERVER) ## Measure the Gymnasium vector environment
	@$(AGENT_SETTINGS) $(AGENT_PYTHON) tests/agents/bench_vector.py $(ARGS)
