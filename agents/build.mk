BOT := $(BUILD)/twelvedeep-bot
PROGRAMS += $(BOT)

# The policies and the tables, which need only the engine.
BOT_PROGRAM_SOURCES := $(addprefix agents/bot/,main.c options.c remote_game.c)
BOT_LIBRARY := $(BUILD)/libbot.a

$(BOT_LIBRARY): $(call objects,$(filter-out $(BOT_PROGRAM_SOURCES),$(call sources,agents/bot)))
	$(archive)

$(eval $(call uses,$(BOT),libcurl libcjson))
$(BOT): $(call objects,$(BOT_PROGRAM_SOURCES)) $(BOT_LIBRARY) $(REMOTE) $(API) $(ENGINE)
	$(link)

MCP := $(BUILD)/twelvedeep-mcp
PROGRAMS += $(MCP)

$(eval $(call uses,$(MCP),libcurl libcjson))
$(MCP): $(call objects,$(call sources,agents/mcp)) $(REMOTE) $(API) $(ENGINE)
	$(link)
