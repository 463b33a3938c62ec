$(BUILD)/tests/unit/script/test_runaways $(BUILD)/tests/unit/script/test_cabinet: \
	$(call objects,tests/unit/cabinet/rig.c tests/unit/gfx/ink.c)
$(BUILD)/tests/unit/script/test_delve: $(call objects,tests/tools/playtest/mindless.c)

.PHONY: test-delve
test-delve: test-setup ## An hour of Delve in flat memory, and every mindless player on many seeds
	@$(MAKE) $(PARALLEL) $(BUILD)/tests/unit/script/test_delve
	DELVE_MINUTES=60 DELVE_SEEDS=5 $(BUILD)/tests/unit/script/test_delve
