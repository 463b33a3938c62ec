/*
 * Input devices without a kernel. A program that links fake_devices.c and fake_udev.c gets their
 * open(), ioctl() and libudev, under the real libevdev. Events are stamped by clock_now_ns().
 */
#pragma once

#include <linux/input.h>
#include <stdbool.h>

struct fake_axis {
	int code, minimum, maximum, value;
};

struct fake_model {
	const char *name;
	struct input_id id;
	int keys[12][2];          /* ranges from first to last, until one that starts at 0 */
	struct fake_axis axes[8]; /* until one with no range */
	unsigned properties;      /* a bit for each INPUT_PROP_ */
	const char *uniq;
};

struct fake_device {
	const struct fake_model *model; /* NULL once it is unplugged */
	char phys[64], path[32], syspath[64];
	bool denied;   /* udev has yet to grant access */
	bool dropping; /* events change the state but are lost */
	bool grabbed;
	int open_count;

	unsigned char keys[KEY_CNT / 8];
	int axes[ABS_CNT];
	struct fake_reader {
		int fd; /* our end of a pipe, or 0 */
		unsigned long long inode;
		bool monotonic;
	} readers[4];
};

#define FAKE_DEVICE_COUNT 48

/* By event number. */
extern struct fake_device fake_devices[FAKE_DEVICE_COUNT];

/* Makes a node that udev has yet to see; fake_grant() is the rest of a plug. */
struct fake_device *fake_create(const struct fake_model *model, const char *phys);
void fake_grant(struct fake_device *device);
struct fake_device *fake_plug(const struct fake_model *model, const char *phys);
void fake_unplug(struct fake_device *device);

/* Unplugs everything, and makes udev work again. */
void fake_reset(void);

/* Each is one report. A key's value is 0, 1, or 2 for autorepeat. */
void fake_key(struct fake_device *device, int code, int value);
void fake_axis(struct fake_device *device, int code, int value);

/* Ends `dropping` with a SYN_DROPPED. */
void fake_overflow(struct fake_device *device);

/* What is wrong with udev. */
extern struct fake_udev {
	bool no_daemon;
	bool no_netlink;
	bool overflowing;        /* news is lost, and the monitors then report ENOBUFS */
	void (*on_lookup)(void); /* called once, when a scan has next looked a node up */
} fake_udev;

/* Lets a test go on while a job runs, as the cabinet does. It must then leave the fakes alone. */
extern bool fake_jobs_run_free;

/* Tells the monitors of "kernel" or "udev". */
void fake_udev_announce(const char *sender, const char *action, const struct fake_device *device);
