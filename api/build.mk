API_OBJECTS := $(call objects,$(call sources,api))
API := $(BUILD)/libapi.a

# A program lists $(API) before $(ENGINE), and uses libcjson.
$(eval $(call uses,$(call objects,api/json.c),libcjson))

$(API): $(API_OBJECTS)
	$(archive)
