# The cross builds' unit tests under qemu-user, and the packages.

CROSS_PACKAGES = $(sort $(call toolchain_packages,arm64) $(call toolchain_packages,armhf)) \
	qemu-user python3-pytest
CROSS_PYTEST = COINOP_BUILD=$(abspath $(BUILD)) COINOP_SUITE=$(SUITE) $(PYTHON) -B -m pytest -q -rs \
	-p no:cacheprovider

.PHONY: test-cross check-cross check-armv6 check-same-games
test-cross: ## Set up, then test arm64 and armhf builds under qemu-user
	@$(ENSURE) $(BUILD_PACKAGES) $(CROSS_PACKAGES)
	@$(MAKE) $(PARALLEL) check-cross ARCH=arm64
	@$(MAKE) $(PARALLEL) check-cross ARCH=armhf
	@$(MAKE) $(PARALLEL) check-same-games

check-cross:
	+$(Q)$(call cross_make,$(ARCH)) all check-unit $(if $(filter armhf,$(ARCH)),check-armv6)

check-armv6: $(LIBRARY) $(call objects,src/app/main.c)
	$(Q)tests/system/cross/check-armv6 $^

check-same-games: $(BUILD)/coinop
	+$(Q)$(call cross_make,arm64) all
	+$(Q)$(call cross_make,armhf) all
	$(Q)$(CROSS_PYTEST) tests/system/cross/test_same_games.py $(PYTEST_FLAGS)

.PHONY: test-deb
test-deb: ## Build all six packages, check them with lintian, and play a game with each
	@$(ENSURE) $(DEB_PACKAGES) lintian $(CROSS_PACKAGES) $(call toolchain_packages,amd64)
	$(Q)$(CROSS_PYTEST) tests/system/cross/test_packages.py $(PYTEST_FLAGS)
