/* Finds the USB stick, and mounts it for as long as one step takes. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <string.h>
#include <sys/mount.h>
#include <unistd.h>

#include "base/words.h"
#include "helper.h"
#include "os/file.h"
#include "os/path.h"

/* A stick that has just been plugged in takes some seconds to show its partitions. */
#define ATTEMPTS 4
#define ADVICE "Check it on a PC, or use another."

struct block_device {
	char folder[PATH_MAX]; /* in sysfs */
	char node[48];
	int64_t sectors;
};

/* `size_path` is the device's attribute "size". One that has gone has no sectors. */
static struct block_device read_device(const char *size_path)
{
	struct block_device device = {0};
	char *text = file_read_text(size_path, 32, ERROR_IGNORED);

	if (text && realpath(path_folder(size_path).text, device.folder)) {
		text_to_int(text_trim(text), 0, INT64_MAX, &device.sectors);
		text_format(device.node, sizeof(device.node), "/dev%s",
		            strrchr(device.folder, '/'));
	}
	free(text);
	return device;
}

/* The kernel refuses this while any part of a disk is mounted, is swap or is in a volume. */
static bool is_in_use(const struct block_device *disk)
{
	int fd = open(disk->node, O_RDONLY | O_EXCL | O_CLOEXEC);

	if (fd < 0)
		return errno == EBUSY;
	close(fd);
	return false;
}

/* A Pi may boot from USB, and a card reader has a disk of no size for each empty slot. */
static bool find_disk(struct block_device *found, struct error *error)
{
	int spare = 0, in_use = 0;
	glob_t disks = {0};

	glob("/sys/block/sd*/size", 0, NULL, &disks);
	for (size_t i = 0; i < disks.gl_pathc; i++) {
		struct block_device disk = read_device(disks.gl_pathv[i]);

		if (disk.sectors == 0 || !strstr(disk.folder, "/usb"))
			continue;
		if (is_in_use(&disk)) {
			in_use++;
		} else {
			spare++;
			*found = disk;
		}
	}
	globfree(&disks);
	if (spare == 0)
		return error_set(error, "No USB stick was found%s. Plug one in, and try again.",
		                 in_use ? ", other than one that the system is using" : "");
	return spare == 1 || error_set(error, "There are %d USB sticks. Leave only one in.", spare);
}

/* Not the first, since a Mac puts a small FAT partition of its own there. */
static struct block_device largest_partition(const struct block_device *disk)
{
	struct block_device largest = {0};
	glob_t partitions = {0};

	glob(TEXT_OF("/sys/block%s/sd*/size", strrchr(disk->node, '/')), 0, NULL, &partitions);
	for (size_t i = 0; i < partitions.gl_pathc; i++) {
		struct block_device partition = read_device(partitions.gl_pathv[i]);

		if (partition.sectors > largest.sectors)
			largest = partition;
	}
	globfree(&partitions);
	return largest.sectors ? largest : *disk;
}

/* Neither file system has links, devices or owners. Returns an errno, or 0. */
static int mount_fat(const char *node, bool writing, const struct ucred *owner)
{
	unsigned long flags = MS_NOSUID | MS_NODEV | MS_NOEXEC | MS_NOATIME | MS_SILENT |
	                      (writing ? 0 : MS_RDONLY);
	char options[96];

	text_format(options, sizeof(options), "uid=%u,gid=%u,umask=077", owner->uid, owner->gid);
	if (mount(node, STICK, "vfat", flags, options) == 0)
		return 0;
	if (errno != EINVAL && errno != ENODEV)
		return errno;
	return mount(node, STICK, "exfat", flags, options) == 0 ? 0 : errno;
}

static bool mount_stick(const struct helper *helper, bool writing, struct block_device *disk,
                        struct error *error)
{
	struct ucred owner;

	if (!helper_peer(helper, &owner))
		return error_set(error, "Cannot tell who is asking: %s.", strerror(errno));
	if (!find_disk(disk, error))
		return false;

	struct block_device volume = largest_partition(disk);
	int cause = mount_fat(volume.node, writing, &owner);
	if (cause == EACCES || cause == EROFS)
		return error_set(error, "The stick is write-protected. Unlock it, or use another.");
	if (cause == EINVAL || cause == ENODEV)
		return error_set(error, "The stick is not formatted as FAT%s. Format it on a PC.",
		                 cause == EINVAL ? " or exFAT" : ", and this kernel has no exFAT");
	return cause == 0 ||
	       error_set(error, "The stick cannot be read: %s. " ADVICE, strerror(cause));
}

/* Unmounting writes once more, and the stick may have a cache of its own. */
static bool unmount_stick(const struct block_device *disk, bool writing)
{
	if (umount2(STICK, UMOUNT_NOFOLLOW) != 0)
		return false;
	if (!writing)
		return true;

	int fd = open(disk->node, O_RDONLY | O_CLOEXEC);
	bool synced = fd >= 0 && fsync(fd) == 0;
	if (fd >= 0)
		close(fd);
	return synced;
}

bool helper_use_stick(struct helper *helper, bool writing, helper_function *step,
                      struct error *error)
{
	struct block_device disk;

	for (int attempt = 1; !mount_stick(helper, writing, &disk, error); attempt++) {
		if (attempt == ATTEMPTS)
			return false;
		sleep(1);
	}

	bool done = helper_run_worker(helper, step, error);
	if (!unmount_stick(&disk, writing) && done)
		done = error_set(error, "The stick failed: %s. " ADVICE, strerror(errno));

	/* Reads and writes fail a moment before the device is gone. */
	if (!done)
		sleep(1);
	if (!path_exists(disk.folder))
		return error_set(error, "The stick was pulled out too soon.%s",
		                 writing ? " Check it on a PC, and save again." : "");
	return done;
}
