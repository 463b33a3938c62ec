# Every tests/unit/FOLDER/test_*.c is a cmocka program. It links the other C files of its folder and
# those of tests/unit/support. Every tests/system/cli/test_*.py drives the built binary.

PYTHON ?= /usr/bin/python3
TEST_PACKAGES += libcmocka-dev libsdl2-dev python3-pytest python3-pytest-xdist python3-pil sqlite3 \
	strace xvfb xdotool systemd chromium chromium-driver python3-selenium zbar-tools $(WEB_PACKAGES)

# ONLY=mask runs tests/unit/mask alone. EXCEPT leaves out folders, or programs such as kms/test_pacing.
# EMULATOR runs programs built for another CPU.
UNIT_SOURCES := $(filter-out $(foreach name,$(EXCEPT),tests/unit/$(name)/% tests/unit/$(name).c),\
	$(sort $(wildcard $(patsubst %,tests/unit/%/test_*.c,$(or $(ONLY),*)))))
UNIT_TESTS := $(UNIT_SOURCES:%.c=$(BUILD)/%)
SUPPORT := $(BUILD)/tests/libsupport.a
REGISTER_GAMES := $(call objects,tests/unit/support/games.c)
fixtures_of = $(call objects,$(filter-out $(1)test_%,$(wildcard $(1)*.c)))

$(BUILD)/obj/tests/%.o: EXTRA_FLAGS += -Itests/unit

$(SUPPORT): $(call objects,$(wildcard tests/unit/support/*.c))
	@mkdir -p $(@D)
	$(Q)rm -f $@ && $(AR) qcs $@ $^

.SECONDEXPANSION:
# The fake clocks are 64-bit atomics, which are library calls on ARMv6.
$(UNIT_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $$(call fixtures_of,$$(dir $$*)) $(REGISTER_GAMES) \
		$(SUPPORT) $(LIBRARY)
	$(call say,LINK,$@)
	@mkdir -p $(@D)
	$(Q)$(LINK) $(TEST_LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LIBS) -lcmocka -lm -l:libatomic.a

$(UNIT_TESTS:=.run): %.run: % FORCE
	$(Q)$(EMULATOR) $< >$<.log 2>&1 || { cat $<.log; echo "FAILED: $<"; exit 1; }
	@echo "$$(grep -h '^\[  PASSED  \]' $<.log | tail -n 1) $(<:$(BUILD)/%=%)"
	@sed -n '/^\[  SKIPPED \]/p' $<.log

.PHONY: test test-setup check-unit check-cli test-sanitize test-threads coverage
check-unit: $(UNIT_TESTS:=.run)

# A file's tests stay together, since they share a server.
CLI_WORKERS ?= auto
check-cli: $(BUILD)/coinop
	COINOP=$(abspath $<) $(PYTHON) -B -m pytest -q -rs -p no:cacheprovider tests/system/cli \
		--ignore tests/system/cli/browser -n $(CLI_WORKERS) --dist loadfile $(PYTEST_FLAGS)

test-setup:
	@$(ENSURE) $(BUILD_PACKAGES) $(TEST_PACKAGES)

# check-cli is the longest job, so it starts first.
test: test-setup ## Set up, then run the unit and command-line tests
	@$(MAKE) $(PARALLEL) check-cli check-unit

test-sanitize: test-setup ## The same tests under ASan and UBSan
	@$(MAKE) $(PARALLEL) BUILD=$(BUILD)/asan SANITIZE=address,undefined check-cli check-unit

test-threads: test-setup ## The tests that have threads, under TSan
	@$(MAKE) $(PARALLEL) BUILD=$(BUILD)/tsan SANITIZE=thread ONLY='audio base helper input kms machine store' check-unit

coverage: test-setup ## Run the tests, and report the lines of src/ that they reach
	@$(ENSURE) gcovr
	@[ ! -d $(BUILD)/coverage ] || find $(BUILD)/coverage -name "*.gcda" -delete
	@$(MAKE) $(PARALLEL) BUILD=$(BUILD)/coverage CFLAGS='-O1 -g --coverage' check-cli check-unit
	gcovr --filter src/ --fail-under-line 90 --print-summary -o $(BUILD)/coverage.txt $(BUILD)/coverage

# What the two halves of .ci/run share.
.PHONY: ci-setup
ci-setup:
	@$(ENSURE) $(sort $(BUILD_PACKAGES) $(TEST_PACKAGES) $(LINT_PACKAGES) $(VM_PACKAGES) \
		$(CROSS_PACKAGES) $(BROWSER_PACKAGES))
	@$(MAKE) $(PARALLEL) all $(GUIDE)/coinop
