BENCH := $(BUILD)/tests/bench
BENCHES := bench-engine bench-action bench-serving bench-postgres bench-sharing bench-results \
	bench-growth bench-native bench-calls bench-presses
$(foreach goal,bench $(BENCHES),$(eval PACKAGES_FOR_$(goal) = $$(PACKAGES_FOR_test-agents) valgrind wrk postgresql))

$(eval $(call uses,$(BENCH)/engine,libcjson))
$(BENCH)/engine: $(call objects,tests/bench/engine.c tests/support/slices.c) $(API) $(ENGINE)
	$(link)

$(eval $(call uses,$(BENCH)/baseline $(call objects,tests/bench/baseline.c),libmicrohttpd))
$(BENCH)/baseline: $(call objects,tests/bench/baseline.c)
	$(link)

.PHONY: bench $(BENCHES)

bench: $(AFTER_DEPS) ## Measure speed and memory against their targets; needs an idle machine
	@$(MAKE) -j1 --keep-going $(BENCHES)

bench-engine: $(BENCH)/engine need-tool-valgrind
	$(call run_python,tests.bench.engine)

bench-action: $(SERVER) need-tool-valgrind
	$(call run_python,tests.bench.action)

bench-serving: $(SERVER) $(BENCH)/baseline python-package need-tool-wrk
	@BUILD=$(BUILD) $(AGENT_SETTINGS) $(SYSTEM_PYTHON) -m tests.bench.serving $(AGENT_PYTHON)

bench-growth: $(SERVER) need-tool-wrk
	$(call run_python,tests.bench.growth)

$(BENCH)/delay: $(call objects,tests/bench/delay.c)
	$(link)

bench-postgres: $(SERVER) $(BENCH)/delay need-tool-wrk
	$(call run_python,tests.bench.postgres)

bench-sharing: $(SERVER)
	$(call run_python,tests.bench.sharing)

bench-results: $(SERVER)
	$(call run_python,tests.bench.results)

$(eval $(call uses,$(BENCH)/calls,libcjson))
$(BENCH)/calls: $(call objects,tests/bench/calls.c) $(BOT_LIBRARY) $(API) $(ENGINE)
	$(link)

bench-calls: $(BENCH)/calls
	@$<

# The client of 1.0.0, from this repository's history.
FIRST_RELEASE := $(BENCH)/1.0.0
$(FIRST_RELEASE)/build/twelvedeep: | need-tool-git
	@mkdir -p $(FIRST_RELEASE)
	git archive b81f4bc | tar -x -C $(FIRST_RELEASE)
	$(MAKE) -C $(FIRST_RELEASE) BUILD=build build/twelvedeep

bench-presses: $(CLIENT) $(SERVER) $(FIRST_RELEASE)/build/twelvedeep need-tool-tmux
	$(call run_python,tests.bench.presses $(abspath $(FIRST_RELEASE))/build/twelvedeep)

# It measures the package as pip builds it, with Python's own flags.
bench-native: $(SERVER) $(BENCH)/engine $(AGENT_PYTHON_READY)
	@rm -rf $(BENCH)/python agents/python/build
	@env -u CFLAGS $(AGENT_PYTHON) -m pip install --quiet --no-index --no-build-isolation --target $(BENCH)/python ./agents/python
	@BUILD=$(BUILD) $(AGENT_SETTINGS) PYTHONPATH=$(BENCH)/python $(SYSTEM_PYTHON) -m tests.bench.native $(AGENT_PYTHON)

.PHONY: bench-learning
PACKAGES_FOR_bench-learning = $(PACKAGES_FOR_test-learning)
bench-learning: $(LEARNING_READY) python-package $(BOT) ## Train the PPO example three times, and redraw its curves
	@BUILD=$(BUILD) $(LEARNING_SETTINGS) $(LEARNING_PYTHON) -m tests.bench.learning docs/training.svg $(ARGS)
