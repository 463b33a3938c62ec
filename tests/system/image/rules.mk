# The SD image, booted under QEMU: see docs/sd-card.md.

IMAGE_TEST_PACKAGES = qemu-system-arm qemu-utils device-tree-compiler e2fsprogs openssh-client \
	postgresql putty-tools socat python3-numpy python3-pil python3-pytest

.PHONY: test-image check-image
test-image: image ## Set up, then boot the image on an emulated Pi 3 and cut its power; not quick
	@$(ENSURE) $(IMAGE_TEST_PACKAGES) $(BUILD_PACKAGES) $(call toolchain_packages,arm64)
	@$(MAKE) $(PARALLEL) check-image

check-image: $(BUILD)/coinop
	+$(Q)$(call cross_make,arm64) $(BUILD)/arm64/tests/system/vm/guest/fake_devices
	$(Q)COINOP_VM_BUILD=$(abspath $(BUILD)) PATH=$$PATH:/usr/sbin:/sbin \
		PYTHONPATH=tests/system/vm:tests/system/power:tests/system/cli \
		$(PYTHON) -B -m pytest -v -rsP \
		-p no:cacheprovider tests/system/image $(PYTEST_FLAGS)
