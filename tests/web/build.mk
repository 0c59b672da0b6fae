# The page's checks need Node.js and Chromium. Building and serving it needs neither.
WEB_TOOLS = $(AGENT_TOOLS)/web
WEB_SETTINGS = TWELVEDEEP_BUILD=$(abspath $(BUILD))
WEB_TESTS ?= $(wildcard tests/web/*.test.js)
$(foreach goal,test-web lint-page test-page bench-page screenshots,$(eval PACKAGES_FOR_$(goal) = \
	$$(PACKAGES_FOR_test-agents) chromium fonts-dejavu-core))

.PHONY: test-web lint-page test-page bench-page format-page web-tools
test-web: lint-page test-page ## Check the page's types and style, and test it in Chromium

$(WEB_TOOLS)/ready: tests/web/package.json tests/web/package-lock.json | need-tool-npm
	@mkdir -p $(@D) && cp $^ $(@D)
	$(call show,install) cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

web-tools: $(WEB_TOOLS)/ready
	@ln -sfn $(abspath $(WEB_TOOLS)/node_modules) tests/web/node_modules

WEB_BIN := tests/web/node_modules/.bin
PRETTIER := $(WEB_BIN)/prettier --config tests/web/prettier.json --log-level warn \
	web 'tests/web/*.js'

lint-page: web-tools
	@$(WEB_BIN)/openapi-typescript openapi.yaml --output build/web/api.d.ts >/dev/null
	$(WEB_BIN)/tsc --project tests/web
	$(WEB_BIN)/eslint --config tests/web/eslint.config.js --max-warnings 0 web tests/web
	$(PRETTIER) --check

format-page: web-tools
	$(PRETTIER) --write

test-page: web-tools $(SERVER) $(BOT) need-tool-chromium
	@$(WEB_SETTINGS) node --test --test-concurrency=2 --test-reporter=spec $(WEB_TESTS)

bench-page: web-tools $(SERVER) need-tool-chromium ## Measure the page against its targets
	@$(WEB_SETTINGS) node tests/web/bench.js

.PHONY: screenshots
screenshots: web-tools $(SERVER) $(BOT) need-tool-chromium ## Picture the page's screens, in build/screenshots
	@$(WEB_SETTINGS) node tests/web/screenshots.js $(BUILD)/screenshots
