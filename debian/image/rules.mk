# The SD card's image: see docs/sd-card.md.

IMAGE_PACKAGES = $(DEB_PACKAGES) $(call toolchain_packages,arm64) cpio dosfstools fdisk kmod mtools \
	squashfs-tools xz-utils
IMAGE := $(BUILD)/coinop.img
IMAGE_DEB := $(BUILD)/image/coinop.deb

.PHONY: image
image: ## Set up and make build/coinop.img, an SD card for the Pi 3, Zero 2 W, 4 and 400
	@$(ENSURE) $(IMAGE_PACKAGES)
	@$(MAKE) $(IMAGE).gz.sha256
	@echo 'Write $(IMAGE).gz to a card, with Raspberry Pi Imager or balenaEtcher.'

$(IMAGE_DEB): Makefile $(shell find src include assets systemd docs debian -path debian/image -prune -o -print)
	$(Q)rm -rf $(@D)/deb
	$(Q)$(MAKE) package ARCH=arm64 SUITE=trixie DEB_SOURCE=$(@D)/deb/coinop
	$(Q)cp $(@D)/deb/coinop_*_arm64.deb $@

$(IMAGE): $(IMAGE_DEB) $(shell find debian/image ! -type l)
	$(call say,IMAGE,$@)
	$(Q)debian/image/make-image $< $(BUILD)

# Nearly all of it is compressed already, so xz would take a minute to save little.
$(IMAGE).gz: $(IMAGE)
	$(call say,GZIP,$@)
	$(Q)gzip --no-name <$< >$@

$(IMAGE).gz.sha256: $(IMAGE).gz
	$(Q)cd $(@D) && sha256sum $(<F) >$(@F)
