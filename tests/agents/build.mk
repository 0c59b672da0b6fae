TESTS += test-mcp

.PHONY: test-mcp
test-mcp: $(SERVER) need-tool-curl need-tool-jq
	@BUILD=$(BUILD) tests/agents/test_mcp.sh
