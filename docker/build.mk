PACKAGES_FOR_test-image := buildah mmdebstrap curl jq git
PACKAGES_FOR_test-clean-root := mmdebstrap git

.PHONY: test-image test-clean-root

# A minimal Debian, from the package sources that this machine uses.
DEBIAN_BASE := $(BUILD)/debian-base.tar
$(DEBIAN_BASE): | need-tool-mmdebstrap
	@mkdir -p $(@D)
	mmdebstrap --quiet --variant=minbase bookworm $@ $(wildcard /etc/apt/sources.list.d/debian.sources)

test-image: $(DEBIAN_BASE) need-tool-buildah ## Build and run the container image with buildah; needs root
	@tests/install/test_image.sh $<

test-clean-root: $(DEBIAN_BASE) ## Run the README's commands in a bare Debian; needs root
	@tests/install/test_clean_root.sh $<
