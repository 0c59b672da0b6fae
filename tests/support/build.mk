# check_program(name, sources, archives, libraries): builds $(BUILD)/tests/name from suites written
# with tests/support/suite.h, and runs it as `make test-name`, which is part of `make test`.
define check_program
$(BUILD)/tests/$(1): $(call objects,$(2) tests/support/runner.c) $(3)
	$$(link)
$(call uses,$(BUILD)/tests/$(1) $(call objects,$(2)),check $(4))
.PHONY: test-$(1)
test-$(1): $(BUILD)/tests/$(1)
	$$<
TESTS += test-$(1)
endef

$(eval $(call uses,$(call objects,tests/support/runner.c),check))
