# Power cuts on the emulated cabinet: see docs/power-cuts.md.

CUTS ?= 50
SEED ?= 1

.PHONY: test-power check-power power-files
test-power: vm-setup ## Set up, then cut an emulated cabinet's power CUTS=50 times as it writes
	@$(MAKE) $(PARALLEL) check-power

check-power: $(BUILD)/coinop
	+$(Q)$(call cross_make,arm64) power-files
	$(Q)image=$$(tests/system/vm/make-image $(SUITE)) && PATH=$$PATH:/usr/sbin:/sbin PYTHONPATH=tests/system/vm \
		$(PYTHON) -B -u tests/system/power/power_cuts.py --cuts $(CUTS) --seed $(SEED) \
		--image "$$image" --programs $(BUILD)/arm64/power.cpio --binary $< \
		--results $(BUILD)/power

# The rest is run by the cross make.
POWER_GUEST := $(BUILD)/tests/system/power/guest

$(POWER_GUEST)/attendant: $(BUILD)/obj/tests/system/power/guest/attendant.o
	$(call say,LINK,$@)
	@mkdir -p $(@D)
	$(Q)$(LINK) -o $@ $^ $(LIBS)

$(POWER_GUEST)/no_sync.so: tests/system/power/guest/no_sync.c $(BUILD)/flags.txt
	$(call say,LINK,$@)
	@mkdir -p $(@D)
	$(Q)$(COMPILE) -shared -fPIC -o $@ $<

power-files: tests/system/power/guest/init $(BUILD)/coinop $(POWER_GUEST)/attendant $(POWER_GUEST)/no_sync.so
	$(Q)tests/system/power/pack-programs $^ >$(BUILD)/power.cpio
