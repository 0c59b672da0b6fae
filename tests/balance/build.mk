# Tune on seeds below 10,000, and leave these for judging the result.
BALANCE_SEED ?= 3000000
BALANCE_GAMES ?= 1000

$(BUILD)/tests/balance: $(call objects,tests/balance/balance.c) $(BOT_LIBRARY) $(ENGINE)
	$(link)

.PHONY: balance
balance: $(BUILD)/tests/balance ## Play 1,000 seeds with each class and policy, and check the balance
	@$< $(BALANCE_SEED) $(BALANCE_GAMES)
