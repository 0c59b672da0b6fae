# `make help` lists the targets. Each folder describes its own part of the build in a build.mk.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules --no-print-directory

BUILD ?= build

include make/jobs.mk
include make/compile.mk
include make/deps.mk
include $(wildcard engine/build.mk api/build.mk remote/build.mk server/build.mk agents/build.mk client/build.mk)
include tests/support/build.mk
include $(filter-out tests/support/%,$(sort $(wildcard tests/*/build.mk)))
include $(wildcard make/checks.mk make/install.mk docker/build.mk)

.PHONY: all clean help

all: $(PROGRAMS) ## Build the server, the terminal client, the bot and twelvedeep-mcp into build/

clean: ## Remove everything that was built
	rm -rf $(BUILD)

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-18s %s\n", $$1, $$2 }' \
		$(filter-out %.d,$(MAKEFILE_LIST)) | sort

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
