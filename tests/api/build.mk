API_SUITES := $(wildcard tests/api/test_*.c) tests/api/outing.c tests/api/expect.c \
	tests/api/formats.c tests/api/notebook.c tests/support/slices.c
$(eval $(call check_program,api,$(API_SUITES),$(BOT_LIBRARY) $(REMOTE) $(API) $(ENGINE),libcjson))

$(BUILD)/tests/api-samples: $(call objects,tests/api/samples.c tests/api/outing.c) \
		$(BOT_LIBRARY) $(API) $(ENGINE)
	$(link)
$(eval $(call uses,$(BUILD)/tests/api-samples,libcjson))

.PHONY: test-spec
test-spec: $(BUILD)/tests/api-samples need-tool-python3
	$< > $(BUILD)/tests/api-samples.txt
	$(SYSTEM_PYTHON) -B -m tests.api.check_spec openapi.yaml $(BUILD)/tests/api-samples.txt
TESTS += test-spec
