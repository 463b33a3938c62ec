/* The kernel's side of evdev. Each open node is a pipe, which hangs up when it is unplugged. */
#undef _FORTIFY_SOURCE /* which would make open() an inline function */

#include "fake_devices.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "base/words.h"
#include "fake_gpio.h"
#include "os/clock.h"

#define NODE_PREFIX "/dev/input/event"
#define CHIP_PREFIX "/dev/gpiochip"
#define GPIO_IOCTL_TYPE 0xb4
#define PIPE_BYTES (1 << 18)

struct fake_device fake_devices[FAKE_DEVICE_COUNT];

static int fail_with(int cause)
{
	errno = cause;
	return -1;
}

struct fake_device *fake_create(const struct fake_model *model, const char *phys)
{
	static int serial;
	int number = 0;

	while (fake_devices[number].model) {
		if (++number == FAKE_DEVICE_COUNT)
			abort();
	}

	struct fake_device *device = &fake_devices[number];
	*device = (struct fake_device){.model = model, .denied = true};
	text_copy(device->phys, sizeof(device->phys), phys);
	text_format(device->path, sizeof(device->path), NODE_PREFIX "%d", number);
	text_format(device->syspath, sizeof(device->syspath),
	            "/sys/devices/virtual/input/input%d/event%d", ++serial, number);
	for (int i = 0; i < ARRAY_LEN(model->axes) && model->axes[i].maximum; i++)
		device->axes[model->axes[i].code] = model->axes[i].value;
	fake_udev_announce("kernel", "add", device);
	return device;
}

void fake_grant(struct fake_device *device)
{
	device->denied = false;
	fake_udev_announce("udev", "add", device);
}

struct fake_device *fake_plug(const struct fake_model *model, const char *phys)
{
	struct fake_device *device = fake_create(model, phys);

	fake_grant(device);
	return device;
}

void fake_unplug(struct fake_device *device)
{
	for (int i = 0; i < ARRAY_LEN(device->readers); i++) {
		if (device->readers[i].fd)
			close(device->readers[i].fd);
	}
	fake_udev_announce("kernel", "remove", device);
	fake_udev_announce("udev", "remove", device);
	*device = (struct fake_device){0};
}

void fake_reset(void)
{
	fake_udev = (struct fake_udev){0};
	fake_gpio_remove();
	for (int i = 0; i < FAKE_DEVICE_COUNT; i++) {
		if (fake_devices[i].model)
			fake_unplug(&fake_devices[i]);
	}
}

/* Forgets a reader who has closed the node. */
static bool is_open(struct fake_reader *reader)
{
	struct pollfd pipe_end = {.fd = reader->fd};

	if (reader->fd && poll(&pipe_end, 1, 0) > 0) {
		close(reader->fd);
		*reader = (struct fake_reader){0};
	}
	return reader->fd != 0;
}

/* The wall clock stands still, so a reader who forgets to ask for the other one finds out. */
static void send_report(struct fake_device *device, int type, int code, int value)
{
	for (int i = 0; i < ARRAY_LEN(device->readers) && !device->dropping; i++) {
		struct fake_reader *reader = &device->readers[i];
		int64_t time_ns = reader->monotonic ? clock_now_ns() : 0;
		struct input_event events[2] = {0};

		events[0].input_event_sec = (long)(time_ns / NS_PER_SECOND);
		events[0].input_event_usec = (long)(time_ns % NS_PER_SECOND / NS_PER_US);
		events[1] = events[0];
		events[0].type = (uint16_t)type;
		events[0].code = (uint16_t)code;
		events[0].value = value;
		if (is_open(reader) && write(reader->fd, events, sizeof(events)) != sizeof(events))
			abort();
	}
}

static void set_bit(unsigned char *bits, int bit, bool set)
{
	bits[bit / 8] = (unsigned char)((bits[bit / 8] & ~(1 << bit % 8)) | set << bit % 8);
}

void fake_key(struct fake_device *device, int code, int value)
{
	set_bit(device->keys, code, value);
	send_report(device, EV_KEY, code, value);
}

void fake_axis(struct fake_device *device, int code, int value)
{
	device->axes[code] = value;
	send_report(device, EV_ABS, code, value);
}

void fake_overflow(struct fake_device *device)
{
	device->dropping = false;
	send_report(device, EV_SYN, SYN_DROPPED, 0);
}

static int open_node(struct fake_device *device)
{
	if (!device->model || device->denied)
		return fail_with(device->model ? EACCES : ENOENT);
	for (int i = 0; i < ARRAY_LEN(device->readers); i++) {
		struct stat status;
		int ends[2];

		if (is_open(&device->readers[i]))
			continue;
		if (pipe2(ends, O_NONBLOCK | O_CLOEXEC) != 0 || fstat(ends[0], &status) != 0)
			return -1;
		fcntl(ends[1], F_SETPIPE_SZ, PIPE_BYTES);
		device->readers[i] = (struct fake_reader){.fd = ends[1], .inode = status.st_ino};
		device->open_count++;
		return ends[0];
	}
	return fail_with(EMFILE);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
int open(const char *path, int flags, ...)
{
	int64_t number;
	va_list args;

	if (strncmp(path, NODE_PREFIX, strlen(NODE_PREFIX)) == 0 &&
	    text_to_int(path + strlen(NODE_PREFIX), 0, FAKE_DEVICE_COUNT - 1, &number))
		return open_node(&fake_devices[number]);
	if (strncmp(path, CHIP_PREFIX, strlen(CHIP_PREFIX)) == 0)
		return fake_gpio_open(path);

	va_start(args, flags);
	mode_t mode = va_arg(args, mode_t);
	va_end(args);
	return openat(AT_FDCWD, path, flags, mode);
}

static int give(void *out, size_t size, const void *bytes, size_t length)
{
	memset(out, 0, size);
	memcpy(out, bytes, length < size ? length : size);
	return (int)(length < size ? length : size);
}

static int give_text(void *out, size_t size, const char *text)
{
	return text && *text ? give(out, size, text, strlen(text) + 1) : fail_with(ENOENT);
}

static int give_codes(void *out, size_t size, const struct fake_model *model, unsigned type)
{
	unsigned char bits[KEY_CNT / 8] = {0};

	for (int i = 0; i < ARRAY_LEN(model->keys) && model->keys[i][0]; i++) {
		for (int code = model->keys[i][0]; code <= model->keys[i][1]; code++) {
			if (type == 0 || type == EV_KEY)
				set_bit(bits, type ? code : EV_KEY, true);
		}
	}
	for (int i = 0; i < ARRAY_LEN(model->axes) && model->axes[i].maximum; i++) {
		if (type == 0 || type == EV_ABS)
			set_bit(bits, type ? model->axes[i].code : EV_ABS, true);
	}
	return give(out, size, bits, sizeof(bits));
}

static int give_axis(struct input_absinfo *out, const struct fake_device *device, int code)
{
	for (int i = 0; i < ARRAY_LEN(device->model->axes); i++) {
		const struct fake_axis *axis = &device->model->axes[i];

		if (axis->code == code) {
			*out = (struct input_absinfo){.value = device->axes[code],
			                              .minimum = axis->minimum,
			                              .maximum = axis->maximum};
			return 0;
		}
	}
	return fail_with(EINVAL);
}

static int answer(struct fake_device *device, struct fake_reader *reader, unsigned request,
                  void *argument)
{
	const struct fake_model *model = device->model;
	unsigned number = _IOC_NR(request);
	size_t size = _IOC_SIZE(request);

	if (number >= _IOC_NR(EVIOCGABS(0)) && number <= _IOC_NR(EVIOCGABS(ABS_MAX)))
		return give_axis(argument, device, (int)(number - _IOC_NR(EVIOCGABS(0))));
	if (number >= _IOC_NR(EVIOCGBIT(0, 0)) && number <= _IOC_NR(EVIOCGBIT(EV_MAX, 0)))
		return give_codes(argument, size, model, number - _IOC_NR(EVIOCGBIT(0, 0)));

	switch (number) {
	case _IOC_NR(EVIOCGID):
		return give(argument, size, &model->id, sizeof(model->id));
	case _IOC_NR(EVIOCGNAME(0)):
		return give_text(argument, size, model->name);
	case _IOC_NR(EVIOCGPHYS(0)):
		return give_text(argument, size, device->phys);
	case _IOC_NR(EVIOCGUNIQ(0)):
		return give_text(argument, size, model->uniq);
	case _IOC_NR(EVIOCGPROP(0)):
		return give(argument, size, &model->properties, sizeof(model->properties));
	case _IOC_NR(EVIOCGKEY(0)):
		return give(argument, size, device->keys, sizeof(device->keys));
	case _IOC_NR(EVIOCGVERSION):
	case _IOC_NR(EVIOCGLED(0)):
	case _IOC_NR(EVIOCGSW(0)):
		return give(argument, size, "", 0);
	case _IOC_NR(EVIOCSCLOCKID):
		reader->monotonic = *(int *)argument == CLOCK_MONOTONIC;
		return 0;
	case _IOC_NR(EVIOCGRAB):
		if (device->grabbed == (argument != NULL))
			return fail_with(argument ? EBUSY : EINVAL);
		device->grabbed = argument != NULL;
		return 0;
	default:
		return fail_with(EINVAL);
	}
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved */
int ioctl(int fd, unsigned long request, ...)
{
	struct stat status;
	va_list args;

	va_start(args, request);
	void *argument = va_arg(args, void *);
	va_end(args);

	if (_IOC_TYPE(request) == GPIO_IOCTL_TYPE)
		return fake_gpio_ioctl(fd, (unsigned)request, argument);
	if (_IOC_TYPE(request) != 'E' || fstat(fd, &status) != 0)
		return (int)syscall(SYS_ioctl, fd, request, argument);
	for (struct fake_device *device = fake_devices; device < fake_devices + FAKE_DEVICE_COUNT;
	     device++) {
		for (int i = 0; i < ARRAY_LEN(device->readers); i++) {
			if (device->readers[i].fd && device->readers[i].inode == status.st_ino)
				return answer(device, &device->readers[i], (unsigned)request,
				              argument);
		}
	}
	return fail_with(ENODEV);
}
