# Debian packages, for any supported CPU and release from any of them. On the machine that is to run
# it, plain dpkg-buildpackage does the same.

include debian/toolchain/rules.mk

DEB_ARCH = $(or $(ARCH),$(shell dpkg --print-architecture))
DEB_PACKAGES := debhelper dpkg-dev $(WEB_PACKAGES)
DEB_WINDOW := yes
RELEASE_bookworm := deb12
RELEASE_trixie := deb13
DEB_SOURCE = $(BUILD)/deb/coinop-$(SUITE)-$(DEB_ARCH)

.PHONY: deb package
deb: ## Set up and build a package in build/deb [ARCH=arm64|armhf|amd64] [SUITE=bookworm|trixie]
	@$(ENSURE) $(DEB_PACKAGES) $(call toolchain_packages,$(DEB_ARCH))
	@$(MAKE) package

# Built from a copy, whose version names the release. The toolchain holds the build dependencies.
package:
	$(if $(RELEASE_$(SUITE)),,$(error Unknown release '$(SUITE)'. Use SUITE=bookworm or SUITE=trixie))
	$(Q)rm -rf $(DEB_SOURCE) && mkdir -p $(DEB_SOURCE)
	$(Q)cp -R $(filter-out build $(BUILD),$(wildcard *)) $(DEB_SOURCE)
	$(Q)sed -i '1s/)/+$(RELEASE_$(SUITE)))/' $(DEB_SOURCE)/debian/changelog
	$(Q)cd $(DEB_SOURCE) && MAKEFLAGS= WITH_WINDOW=$(DEB_WINDOW) \
		debian/toolchain/with-toolchain $(SUITE) $(DEB_ARCH) \
		dpkg-buildpackage --host-arch $(DEB_ARCH) --no-check-builddeps --no-sign
	$(Q)rm -rf $(DEB_SOURCE)

include debian/image/rules.mk
