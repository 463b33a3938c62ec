/* The clock, the system calls, and udev. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/words.h"
#include "display/outputs/syscalls.h"
#include "display/outputs/uevents.h"
#include "sim_parts.h"

#define WAKE_UP_NS (60 * NS_PER_US) /* timer slack and the scheduler */

struct sim sim;

void sim_reset(void)
{
	for (int i = 0; i < ARRAY_LEN(sim.framebuffers); i++)
		free(sim.framebuffers[i].memory);
	/* 50 days after boot: milliseconds have passed 32 bits. */
	sim = (struct sim){.now_ns = INT64_C(50) * 24 * 3600 * NS_PER_SECOND};
	driver_reset_all();
}

void sim_require_at(bool holds, const char *condition, const char *file, int line)
{
	if (holds)
		return;
	dprintf(STDERR_FILENO, "%s:%d: the simulated machine requires %s\n", file, line, condition);
	abort();
}

int sim_fail(int cause)
{
	errno = cause;
	return -1;
}

void *sim_allocate(size_t size)
{
	void *memory = NULL;

	if (posix_memalign(&memory, 64, size + !size) != 0)
		abort();
	sim.allocations++;
	return memset(memory, 0, size);
}

void sim_free(void *memory)
{
	sim.allocations -= memory != NULL;
	free(memory);
}

int64_t clock_now_ns(void)
{
	return sim.now_ns;
}

void sim_block(int64_t duration_ns)
{
	if (sim.in_job)
		sim.job_done_ns += duration_ns;
	else
		sim.now_ns += duration_ns;
}

struct udev_monitor *uevents_create(void)
{
	return sim_allocate(1);
}

void uevents_destroy(struct udev_monitor *monitor)
{
	sim_free(monitor);
}

bool uevents_drain(struct udev_monitor *monitor)
{
	bool heard = monitor && sim.uevent;

	sim.uevent = false;
	return heard;
}

static int64_t readable_from_ns(int fd)
{
	if (fd == SIM_WAKE_FD)
		return sim.wake_ns ? sim.wake_ns : INT64_MAX;
	return fd < CARD_FD ? INT64_MAX : driver_event_ns(fd);
}

int os_poll(struct pollfd *fds, int count, int64_t timeout_ns)
{
	int64_t until_ns = sim.now_ns + timeout_ns;
	int ready = 0;

	sim_require(timeout_ns >= 0);
	sim.polls++;
	if (sim.signal) {
		sim.signal = false;
		return sim_fail(EINTR);
	}
	for (int i = 0; i < count; i++)
		until_ns = min_i64(until_ns, readable_from_ns(fds[i].fd));
	sim.now_ns = until_ns > sim.now_ns ? until_ns + WAKE_UP_NS : sim.now_ns + NS_PER_US;
	for (int i = 0; i < count; i++) {
		fds[i].revents = readable_from_ns(fds[i].fd) <= sim.now_ns ? POLLIN : 0;
		ready += fds[i].revents != 0;
	}
	return ready;
}

int os_set_realtime(bool realtime)
{
	if (realtime && sim.realtime_denied)
		return sim_fail(EPERM);
	sim.realtime = realtime;
	return 0;
}

/* The N of a path that is `prefix` and then N, below `count`; else -1. */
static int number_after(const char *path, const char *prefix, int count)
{
	int64_t number = -1;

	if (strncmp(path, prefix, strlen(prefix)) != 0 ||
	    !text_to_int(path + strlen(prefix), 0, count - 1, &number))
		return -1;
	return (int)number;
}

static int open_device(const char *path)
{
	int card = number_after(path, "/dev/dri/card", ARRAY_LEN(sim.cards));
	int framebuffer = number_after(path, "/dev/fb", ARRAY_LEN(sim.framebuffers));

	if (card >= 0 && sim.cards[card].present)
		return sim.cards[card].denied ? sim_fail(EACCES) : driver_open(card);
	if (framebuffer >= 0 && sim.framebuffers[framebuffer].present)
		return FRAMEBUFFER_FD + framebuffer;
	if (strcmp(path, "/dev/tty") == 0)
		return sim.terminal.number ? TERMINAL_FD : sim_fail(ENXIO);
	return sim_fail(ENOENT);
}

int os_open(const char *path)
{
	int fd = open_device(path);

	sim.descriptors += fd >= 0;
	return fd;
}

void os_close(int fd)
{
	sim_require(fd >= CARD_FD && sim.descriptors > 0);
	sim.descriptors--;
	if (fd < FRAMEBUFFER_FD)
		driver_close(driver_of(fd));
}

int os_access(const char *path, int mode)
{
	if (number_after(path, "/dev/input/event", 3) < 0)
		return sim_fail(ENOENT);
	return sim.terminal.events_denied && mode != F_OK ? sim_fail(EACCES) : 0;
}

int os_ioctl(int fd, unsigned long request, uintptr_t argument)
{
	void *pointer = NULL;

	memcpy((void *)&pointer, &argument, sizeof(argument));
	if (fd == TERMINAL_FD || (fd == STDIN_FILENO && sim.terminal.on_stdin))
		return terminal_ioctl(request, argument);
	if (fd >= FRAMEBUFFER_FD)
		return framebuffer_ioctl(&sim.framebuffers[fd - FRAMEBUFFER_FD], request, pointer);
	return sim_fail(ENOTTY);
}

void *os_map(int fd, size_t size, uint64_t offset)
{
	sim.mappings++;
	if (fd < FRAMEBUFFER_FD)
		return dumb_map(driver_of(fd), size, offset);

	struct sim_framebuffer *framebuffer = &sim.framebuffers[fd - FRAMEBUFFER_FD];
	sim_require(offset == 0 && size <= framebuffer->fixed.smem_len);
	return framebuffer->memory;
}

void os_unmap(void *memory, size_t size)
{
	bool found = false;

	for (int i = 0; i < ARRAY_LEN(sim.cards); i++)
		found |= dumb_unmap(driver_of(CARD_FD + i), memory, size);
	for (int i = 0; i < ARRAY_LEN(sim.framebuffers); i++)
		found |= memory == sim.framebuffers[i].memory;
	sim_require(found);
	sim.mappings--;
}
