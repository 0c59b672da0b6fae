GOLDEN := $(BUILD)/tests/golden
GOLDEN_DIGEST := $(call objects,tests/golden/digest.c)
NEWEST_RULES := $(shell sed -n 's/.*RULES_NEWEST = \([0-9]*\).*/\1/p' engine/include/twelvedeep/ruleset.h)

$(call objects,tests/golden/catalogue.c): private FLAGS += -Iengine/src
$(eval $(call uses,$(GOLDEN)/trace $(GOLDEN)/record,libcjson))

$(GOLDEN)/trace: $(call objects,tests/golden/trace.c) $(GOLDEN_DIGEST) $(API) $(ENGINE)
	$(link)
$(GOLDEN)/record: $(call objects,tests/golden/record.c) $(BOT_LIBRARY) $(API) $(ENGINE)
	$(link)
$(GOLDEN)/catalogue: $(call objects,tests/golden/catalogue.c) $(GOLDEN_DIGEST) $(ENGINE)
	$(link)

TESTS += test-golden
COMPILER_TESTS := $(foreach cc,gcc clang,$(foreach level,O0 O2,test-compiler-$(cc)-$(level)))
PACKAGES_FOR_test-compilers := $(SERVER_PACKAGES) clang
.PHONY: test-golden test-compilers $(COMPILER_TESTS) golden

test-golden: $(GOLDEN)/trace $(GOLDEN)/catalogue
	@BUILD=$(BUILD) tests/golden/golden.sh check

test-compilers: $(COMPILER_TESTS) ## Check the golden games under gcc and clang, at -O0 and -O2

$(COMPILER_TESTS): test-compiler-%: need-tool-clang
	@$(MAKE) test-golden BUILD=$(BUILD)/$* CC=$(word 1,$(subst -, ,$*)) CFLAGS=-$(word 2,$(subst -, ,$*))

golden: $(GOLDEN)/record $(GOLDEN)/trace $(GOLDEN)/catalogue ## Record the golden games of unreleased rules
	@BUILD=$(BUILD) tests/golden/golden.sh write $(NEWEST_RULES)
