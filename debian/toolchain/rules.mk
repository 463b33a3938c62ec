# Cross builds into $(BUILD)/ARCH, against the libraries of a chosen Debian release.

# By default this machine's own release.
SUITE ?= $(or $(filter bookworm trixie,$(shell . /etc/os-release; echo $$VERSION_CODENAME)),bookworm)

TRIPLET_amd64 := x86-64-linux-gnu
TRIPLET_arm64 := aarch64-linux-gnu
TRIPLET_armhf := arm-linux-gnueabihf
compiler_for = $(if $(filter $(1),$(shell dpkg --print-architecture)),gcc,gcc-$(TRIPLET_$(1)))
toolchain_packages = mmdebstrap debian-archive-keyring pkgconf $(call compiler_for,$(1))

# $(call cross_make,ARCH) is a make that builds for ARCH.
cross_make = debian/toolchain/with-toolchain $(SUITE) '$(1)' $(MAKE) BUILD=$(BUILD)/$(1) WINDOW=0 \
	WERROR=1
