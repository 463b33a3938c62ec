# The core as one object, and a front end that has nothing else, for tests/system/cli/test_core.py.

$(BUILD)/core.o: $(call objects,$(CORE_SOURCES)) $(BUILD)/files.txt
	$(Q)$(CC) -r -nostdlib -o $@ $(filter %.o,$^)

$(BUILD)/front-end: $(call objects,tests/system/core/front_end.c) $(BUILD)/core.o
	$(call say,LINK,$@)
	$(Q)$(LINK) -o $@ $^

check-cli: $(BUILD)/front-end
