$(BUILD)/tests/unit/script/test_runaways $(BUILD)/tests/unit/script/test_cabinet: \
	$(call objects,tests/unit/cabinet/rig.c tests/unit/gfx/ink.c)
