# Installs the program and its units. Nothing here touches the scores.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
UNITDIR ?= $(PREFIX)/lib/systemd/system
SETTINGS := /etc/coinop/coinop.conf

# SOURCE:DESTINATION, for all but the program and the settings.
INSTALLED_FILES = \
	$(foreach unit,$(wildcard systemd/*.service systemd/*.socket systemd/*.timer),$(unit):$(UNITDIR)/$(notdir $(unit))) \
	systemd/display-manager.conf:$(UNITDIR)/display-manager.service.d/coinop.conf \
	systemd/coinop.sysusers:$(PREFIX)/lib/sysusers.d/coinop.conf \
	systemd/coinop.udev:$(PREFIX)/lib/udev/rules.d/60-coinop.rules \
	systemd/coinop.bash:$(PREFIX)/share/bash-completion/completions/coinop \
	docs/coinop.1:$(PREFIX)/share/man/man1/coinop.1

# Succeeds when the files are for this very machine, and systemd runs it.
ON_LIVE_SYSTEM = [ -z '$(DESTDIR)' ] && [ -d /run/systemd/system ]

AS_ROOT = $(if $(filter 0,$(shell id -u)),,sudo)

.PHONY: cabinet install uninstall
# Only the installing is done as root, so the checkout stays its owner's.
cabinet: setup ## Set up, build and install, and boot into the cabinet from now on
	@$(ENSURE) $(WEB_PACKAGES)
	@$(MAKE) $(PARALLEL) all
	$(Q)$(AS_ROOT) $(MAKE) install BUILD='$(BUILD)' PREFIX='$(PREFIX)' --assume-old='$(BUILD)/coinop' >/dev/null
	$(Q)$(AS_ROOT) systemctl enable coinop.service
	$(Q)if [ -e /etc/systemd/system/display-manager.service ] && \
		[ "$$(systemctl get-default)" = graphical.target ]; then \
		$(AS_ROOT) systemctl set-default multi-user.target && \
		echo 'To have the desktop back: sudo systemctl set-default graphical.target'; \
	fi
	@echo 'The cabinet starts at the next boot: sudo reboot'

install: $(BUILD)/coinop ## Install under PREFIX (/usr/local), within DESTDIR if given
	$(Q)install -D -m 755 $< '$(DESTDIR)$(BINDIR)/coinop'
	$(Q)set -e; for file in $(INSTALLED_FILES); do \
		sed 's|/usr/bin/coinop|$(BINDIR)/coinop|g' "$${file%%:*}" | \
			install -D -m 644 /dev/stdin '$(DESTDIR)'"$${file#*:}"; \
	done
	$(Q)[ -e '$(DESTDIR)$(SETTINGS)' ] || install -D -m 644 systemd/coinop.conf '$(DESTDIR)$(SETTINGS)'
	$(Q)if $(ON_LIVE_SYSTEM); then \
		systemd-sysusers '$(PREFIX)/lib/sysusers.d/coinop.conf' && systemctl daemon-reload && \
		{ udevadm control --reload && udevadm trigger --subsystem-match=gpio || true; } && \
		systemctl try-restart coinop.service && \
		echo 'Installed. To boot into the cabinet: sudo systemctl enable coinop && sudo reboot' && \
		echo 'On a desktop image, first: sudo systemctl set-default multi-user.target'; \
	fi

uninstall: ## Remove what was installed, but keep the scores and any edited settings
	$(Q)if $(ON_LIVE_SYSTEM); then \
		for unit in '$(UNITDIR)'/coinop*.timer '$(UNITDIR)/coinop.service'; do \
			[ ! -e "$$unit" ] || systemctl disable --now "$${unit##*/}"; \
		done; \
		systemctl stop coinop-helper.socket 2>/dev/null || true; \
	fi
	$(Q)rm -f '$(DESTDIR)$(BINDIR)/coinop'
	$(Q)set -e; for file in $(INSTALLED_FILES); do rm -f '$(DESTDIR)'"$${file#*:}"; done
	$(Q)if cmp -s systemd/coinop.conf '$(DESTDIR)$(SETTINGS)'; then rm '$(DESTDIR)$(SETTINGS)'; fi
	$(Q)rmdir '$(DESTDIR)$(UNITDIR)/display-manager.service.d' '$(DESTDIR)$(dir $(SETTINGS))' \
		2>/dev/null || true
	$(Q)if $(ON_LIVE_SYSTEM); then systemctl daemon-reload; fi
	@echo 'Removed. The scores in /var/lib/coinop and the user coinop are kept.'
