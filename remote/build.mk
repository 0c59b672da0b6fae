REMOTE := $(BUILD)/libremote.a

# A program lists $(REMOTE) before $(API) and $(ENGINE), and uses libcurl and libcjson.
$(eval $(call uses,$(call objects,remote/transport.c),libcurl))

$(REMOTE): $(call objects,$(call sources,remote))
	$(archive)
