# The examples that learn need PyTorch, so they have an environment of their own.
LEARNING_PYTHON := $(AGENT_TOOLS)/learning/bin/python
LEARNING_READY := $(AGENT_TOOLS)/learning/ready
LEARNING_SETTINGS = $(AGENT_SETTINGS) OMP_NUM_THREADS=1
PACKAGES_FOR_test-learning = $(PACKAGES_FOR_test) python3-venv python3-dev

.PHONY: test-learning test-learning-runs lint-learning
test-learning: test-learning-runs lint-learning ## Check that the examples that learn run, with PyTorch

$(LEARNING_READY): tests/agents/learning/requirements.txt tests/agents/install-python | $(AFTER_DEPS)
	$(call show,install) tests/agents/install-python $(@D) $< && touch $@

test-learning-runs: $(LEARNING_READY) python-package $(SERVER)
	@$(LEARNING_SETTINGS) $(LEARNING_PYTHON) -m pytest $(PYTEST_FLAGS) tests/agents/learning

lint-learning: $(LEARNING_READY)
	MYPYPATH=agents/python $(LEARNING_PYTHON) -m mypy --strict \
		--cache-dir $(AGENT_TOOLS)/learning/mypy agents/examples/learning
