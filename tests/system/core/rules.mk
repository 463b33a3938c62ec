# The core as one object, for tests/system/cli/test_core.py.

$(BUILD)/core.o: $(call objects,$(CORE_SOURCES)) $(BUILD)/files.txt
	$(Q)$(CC) -r -nostdlib -o $@ $(filter %.o,$^)

check-cli: $(BUILD)/core.o
