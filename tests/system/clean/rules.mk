.PHONY: test-clean
test-clean: ## As root: make run and make test in a bare Debian root [SUITE=bookworm|trixie]
	@$(ENSURE) mmdebstrap debian-archive-keyring git
	tests/system/clean/run $(SUITE)
