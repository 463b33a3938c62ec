# The SD card's image: see docs/sd-card.md.

IMAGE_PACKAGES = $(DEB_PACKAGES) $(call toolchain_packages,arm64) cpio device-tree-compiler \
	dosfstools fdisk kmod mtools qemu-user squashfs-tools xz-utils
IMAGE := $(BUILD)/coinop.img
IMAGE_DEB := $(BUILD)/image/coinop.deb
IMAGE_BASE := $(BUILD)/image/base

.PHONY: image
image: ## Set up and make build/coinop.img, an SD card for the Pi 3, Zero 2 W, 4 and 400
	@$(ENSURE) $(IMAGE_PACKAGES)
	@$(MAKE) $(IMAGE).gz.sha256
	@echo "Its kernel is Debian's $$(ls $(IMAGE_BASE)/initramfs/lib/modules)."
	@echo 'Write $(IMAGE).gz to a card, with Raspberry Pi Imager or balenaEtcher.'

$(IMAGE_DEB): Makefile $(shell find src include assets systemd docs debian -path debian/image -prune -o -print)
	$(Q)rm -rf $(@D)/deb
	$(Q)$(MAKE) package ARCH=arm64 SUITE=trixie DEB_WINDOW= DEB_SOURCE=$(@D)/deb/coinop
	$(Q)cp $(@D)/deb/coinop_*_arm64.deb $@

# A link into the cache. Debian is asked at every build, so that no image lacks a security fix.
$(IMAGE_BASE): FORCE
	$(Q)mkdir -p $(@D) && base=$$(debian/image/make-base) && ln -sfn "$$base" $@

$(IMAGE): $(IMAGE_BASE) $(IMAGE_DEB) $(shell find debian/image ! -type l)
	$(call say,IMAGE,$@)
	$(Q)debian/image/make-image $(IMAGE_BASE) $(IMAGE_DEB) $(BUILD)

# Nearly all of it is compressed already, so xz would take a minute to save little.
$(IMAGE).gz: $(IMAGE)
	$(call say,GZIP,$@)
	$(Q)gzip --no-name <$< >$@

$(IMAGE).gz.sha256: $(IMAGE).gz
	$(Q)cd $(@D) && sha256sum $(<F) >$(@F)
