ENGINE_OBJECTS := $(call objects,$(call sources,engine/src))
ENGINE := $(BUILD)/libtwelvedeep.a

# Only the engine and its own tests can reach the private headers.
$(ENGINE_OBJECTS): private FLAGS += -Iengine/src

$(ENGINE): $(ENGINE_OBJECTS)
	$(archive)
