# The emulated cabinet: see docs/emulated-cabinet.md.

VM_PACKAGES = $(call toolchain_packages,arm64) qemu-system-arm qemu-utils cpio e2fsprogs fakeroot \
	dosfstools exfatprogs mtools kmod xz-utils $(DEB_PACKAGES) git python3-numpy python3-pil python3-pytest
VM_QUICK_TESTS := tests/system/vm/test_playing.py

.PHONY: test-vm test-vm-full vm-setup check-vm guest-files
test-vm: vm-setup ## Set up, then boot an emulated arm64 cabinet and play on it
	@$(MAKE) $(PARALLEL) check-vm VM_TESTS='$(VM_QUICK_TESTS)'

test-vm-full: vm-setup ## The same, with every other guest test
	@$(MAKE) $(PARALLEL) check-vm

vm-setup:
	@$(ENSURE) $(BUILD_PACKAGES) $(VM_PACKAGES)

check-vm:
	+$(Q)$(call cross_make,arm64) guest-files
	$(Q)image=$$(tests/system/vm/make-image $(SUITE)) && COINOP_VM_IMAGE=$$image \
		COINOP_VM_SUITE=$(SUITE) COINOP_VM_BUILD=$(abspath $(BUILD)) \
		$(PYTHON) -B -m pytest -v -rs --durations=5 -p no:cacheprovider \
		$(or $(VM_TESTS),tests/system/vm) $(PYTEST_FLAGS)

# $(call bench_latency,FLAGS) fills its database with the command-line tests' tools.
bench_latency = PYTHONPATH=tests/system/cli $(MAKE) $(PARALLEL) check-vm \
	VM_TESTS=tests/system/vm/bench_latency.py PYTEST_FLAGS='-s $(1)'

$(BUILD)/latency-vkms.tsv: FORCE
	+$(Q)$(call bench_latency,-k against)

.PHONY: bench-latency
bench-latency: vm-setup ## Set up, then time press to flip on vkms: at rest, busy and locked
	+$(Q)$(call bench_latency,$(PYTEST_FLAGS))

# Run by the cross make. Each tests/system/vm/guest/some_tool.c becomes the guest's command some-tool.
GUEST_TOOLS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/system/vm/guest/*.c))

$(GUEST_TOOLS): $(BUILD)/%: $(BUILD)/obj/%.o $(LIBRARY)
	$(call say,LINK,$@)
	@mkdir -p $(@D)
	$(Q)$(LINK) -o $@ $^ $(LIBS)

PROBED_CALLS := pacer_start_ns pacer_begin pacer_shown display_present ghost_follow getrandom

$(BUILD)/coinop-probed: $(call objects,src/app/main.c tests/system/vm/latency_probe.c) $(LIBRARY)
	$(call say,LINK,$@)
	$(Q)$(LINK) -s $(PROBED_CALLS:%=-Wl,--wrap=%) -o $@ $^ $(LIBS)

guest-files: $(BUILD)/coinop $(BUILD)/coinop-probed $(GUEST_TOOLS)
	$(Q)rm -rf $(BUILD)/installed $(BUILD)/harness
	$(Q)$(MAKE) install DESTDIR=$(BUILD)/installed
	$(Q)install -D -t $(BUILD)/harness/usr/local/bin tests/system/vm/guest/agent
	$(Q)install -D -m 644 -t $(BUILD)/harness/etc/systemd/system tests/system/vm/guest/*.service
	$(Q)set -e; for tool in $(GUEST_TOOLS); do \
		install $$tool $(BUILD)/harness/usr/local/bin/$$(basename $$tool | tr _ -); \
	done
