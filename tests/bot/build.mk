$(eval $(call check_program,policies,tests/bot/test_policies.c,$(BOT_LIBRARY) $(ENGINE)))

TESTS += test-bot
.PHONY: test-bot
test-bot: $(BOT) $(SERVER) need-tool-curl need-tool-jq
	@BUILD=$(BUILD) tests/bot/test_program.sh
