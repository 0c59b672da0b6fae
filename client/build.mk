CLIENT := $(BUILD)/twelvedeep
PROGRAMS += $(CLIENT)

# All but main(), so that tests can link the parts.
CLIENT_PARTS := $(BUILD)/libclient.a

# Fused arithmetic would move a pixel here and there between processors.
$(call objects,$(call sources,client/scene)): private FLAGS += -ffp-contract=off

$(eval $(call uses,$(call objects,client/terminal/terminal.c),termbox))
$(eval $(call uses,$(CLIENT),termbox libcurl libcjson))

$(CLIENT_PARTS): $(call objects,$(filter-out client/main.c,$(call sources,client)))
	$(archive)

$(CLIENT): $(call objects,client/main.c) $(CLIENT_PARTS) $(REMOTE) $(API) $(ENGINE)
	$(link)

.PHONY: play
play: $(CLIENT) $(SERVER) ## Build and play in this terminal; ARGS='--class rogue' passes flags
	@exec $(CLIENT) $(ARGS)
