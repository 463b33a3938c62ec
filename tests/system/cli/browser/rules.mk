# The pages, in real browsers.

BROWSER_PACKAGES = firefox-esr $(if $(shell command -v npm),,npm)
AXE := $(BUILD)/axe-core-4.14.1.js
BROWSER_ENV = COINOP=$(abspath $(BUILD)/coinop) AXE=$(abspath $(AXE))

# Debian has no axe-core.
$(AXE):
	$(call say,NPM,$@)
	$(Q)mkdir -p $@.d && cd $@.d && npm pack --silent $(subst core-,core@,$(basename $(@F))) >/dev/null
	$(Q)tar -xzOf $@.d/*.tgz package/axe.min.js >$@ && rm -r $@.d

.PHONY: browser-setup test-web bench-web
browser-setup:
	@$(ENSURE) $(BUILD_PACKAGES) $(TEST_PACKAGES) $(BROWSER_PACKAGES)

test-web: browser-setup ## Set up, then test the browser cabinet and the leaderboard in Chromium and Firefox
	@$(MAKE) $(PARALLEL) all $(GUIDE)/coinop $(AXE)
	$(BROWSER_ENV) $(PYTHON) -B -m pytest -q -rs -p no:cacheprovider tests/system/cli/browser $(PYTEST_FLAGS)

bench-web: browser-setup ## Set up, then measure the browser cabinet: size, start, frames and sound
	@$(MAKE) $(PARALLEL) all
	$(Q)$(BROWSER_ENV) PYTHONPATH=tests/system/cli:tests/system/cli/browser $(PYTHON) -B tests/benchmarks/bench_web.py
