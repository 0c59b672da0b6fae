CLIENT_SUITES := $(wildcard tests/client/*.c)
$(eval $(call check_program,client,$(CLIENT_SUITES),$(CLIENT_PARTS) $(REMOTE) $(API) $(ENGINE),libcjson))

.PHONY: test-terminal frames
test-terminal: $(CLIENT) $(SERVER) need-tool-tmux need-tool-python3
	BUILD=$(BUILD) python3 -B -m unittest discover --start-directory tests/client
TESTS += test-terminal

frames: $(BUILD)/tests/client ## Redraw the client's golden frames, after a change to what it shows
	REDRAW_FRAMES=1 CK_RUN_CASE=test_frames $<
