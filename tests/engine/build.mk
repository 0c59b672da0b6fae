ENGINE_TESTS := $(wildcard tests/engine/*.c tests/engine/support/*.c)

$(call objects,$(call sources,tests/engine)): private FLAGS += -Iengine/src

$(eval $(call check_program,engine,$(ENGINE_TESTS),$(ENGINE)))
