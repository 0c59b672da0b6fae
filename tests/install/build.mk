PACKAGES_FOR_test-install = $(PACKAGES_FOR_test) git

.PHONY: test-install
test-install: need-tool-tmux ## Install the last commit from its archive, and use the result
	@tests/install/test_install.sh
