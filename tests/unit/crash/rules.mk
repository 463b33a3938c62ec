# These are apart from the store's other tests because qemu-user has no ptrace, and is slow.

CRASH_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/crash/test_*.c))
$(CRASH_TESTS): $(call objects,tests/unit/store/rig.c)

.PHONY: test-crashes
test-crashes: test-setup ## Kill recovery at every system call; zero each page, and flip 200 bits
	@$(MAKE) $(PARALLEL) $(CRASH_TESTS)
	for test in $(CRASH_TESTS); do IN_FULL=1 $$test 2>$$test.log || { tail $$test.log; exit 1; }; done
